import { readdirSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { bank, POSIX_TOOLS, sandbox } from '../support/sandbox';
import { DIALECTS, dealtUser } from '../support/shells';
import { expectOneLine } from '../support/terminal';
import { describeWith, ROOT } from '../support/tools';

const DAMAGE = {
  'a pipe': (box, path) => box.ok('mkfifo', [path]),
  garbage: (_, path) => writeFileSync(path, 'x\nGARBAGE\n'),
  'a garbage row': (_, path) => writeFileSync(path, 'GARBAGE\n'),
};

/** Damages in turn each file that a reader opens, and expects `show` to have it replaced. */
function damageEach(box, deck, damage, show) {
  const decisions = join(box.cache, 'decisions-2');
  const key = readdirSync(decisions).find((name) => name.startsWith(deck === 'hand-en' ? 'greeting' : 'commit'));
  const tally = join(box.cache, deck, 'taken');
  const nextCard = () => join(box.cache, deck, `card-${box.read(tally).length}`);
  for (const find of [() => join(decisions, key), nextCard, () => tally]) {
    const path = find();
    rmSync(path);
    damage(box, path);
    expect(show()).not.toContain('GARBAGE');
    expect(statSync(path).isFile()).toBe(true);
  }
}

for (const [shell, { program }] of Object.entries(DIALECTS)) {
  describeWith([program, 'script'], shell, () => {
    it.each(Object.entries(DAMAGE))('greets over %s in the cache', (_, damage) => {
      const { box, open } = dealtUser(shell);
      damageEach(box, 'hand-en', damage, () => {
        const output = open();
        expectOneLine(output);
        return output;
      });
    });
  });
}

it.each(Object.entries(DAMAGE))('cheers a commit over %s in the cache', (_, damage) => {
  const box = sandbox();
  box.git(['init', '-q']);
  box.oracle(['install', 'hook']);
  const commit = () => {
    const identity = ['-c', 'user.name=T', '-c', 'user.email=t@example.com'];
    const { stderr } = box.run('git', [...identity, 'commit', '-q', '--allow-empty', '-m', 'Work']);
    expect(bank('en', 'cheers').filter((line) => stderr.includes(line))).toHaveLength(1);
    return stderr;
  };
  commit();
  rmSync(join(box.cache, 'cheered'));
  damage(box, join(box.cache, 'cheered'));
  damageEach(box, 'cheers-en', damage, commit);
});

it('draws with a pipe in place of every cache file, with and without Node', () => {
  const box = sandbox();
  const commands = [['en'], ['--today'], ['answers', 'hide', '--last']];
  for (const args of commands) box.oracle(args);
  const files = readdirSync(box.cache, { recursive: true })
    .map((name) => join(box.cache, name))
    .filter((path) => statSync(path).isFile());
  const damageAll = () => {
    for (const path of files) rmSync(path, { force: true });
    box.ok('mkfifo', files);
  };
  damageAll();
  const env = { PATH: box.pathWith([...POSIX_TOOLS, 'awk', 'rm']) };
  expectOneLine(box.ok('sh', [join(ROOT, 'skills/oracle/draw.sh'), 'en'], { env }));
  damageAll();
  for (const args of commands) expect(box.oracle(args, { input: '' })).toMatchObject({ status: 0, stderr: '' });
});
