import { spawn } from 'node:child_process';
import { expect, onTestFinished, test } from 'vitest';
import { quote, sandbox } from '../support/sandbox';
import { CLI, describeWith } from '../support/tools';

const ASK = 'oracle -p Review --render';
const SENT = 'Review\n\n### Input: standard input\n```text\nhello\n```\n';

function shellBox() {
  const box = sandbox();
  const run = `${quote(process.execPath)} ${quote(CLI)} "$@"`;
  box.write('bin/oracle', `#!/bin/sh\nexec ${run}\n`, 0o755);
  box.write('bin/wrapped', `#!/bin/sh\n${run}\nexit $?\n`, 0o755);
  box.write('hello', 'hello\n');
  box.write('list', 'a\nb\n');
  box.env.PATH = `${box.path('bin')}:${box.env.PATH}`;
  return box;
}
const inScript = (shell, line, box = shellBox()) => box.run(shell, [box.write('script', `${line}\n`)]);

for (const shell of ['bash', 'zsh', 'fish', 'dash']) {
  describeWith([shell, 'script'], `pipes in ${shell}`, () => {
    test.each([
      [
        'a pipe that is empty until oracle has started',
        `sh -c 'until [ -s said ]; do sleep 0.1; done; cat hello' | ${ASK} --verbose 2> said`,
      ],
      ['a builtin', `echo hello | ${ASK}`],
      ['a file', `${ASK} < hello`],
      ['a pipe into a wrapper', 'cat hello | wrapped -p Review --render'],
    ])('%s is sent', (_, line) => expect(inScript(shell, line).stdout).toBe(SENT));

    test('a pipe is sent from -c', () => expect(shellBox().run(shell, ['-c', `cat hello | ${ASK}`]).stdout).toBe(SENT));

    test('a pipe is sent at the prompt', () => {
      const box = shellBox();
      box.write('.zshrc', '');
      box.onTerminal([shell, '-i'], { input: `cat hello | ${ASK} > out; exit\n`, env: { TERM: 'dumb' } });
      expect(box.read('out')).toBe(SENT);
    });

    const loop = (body) => (shell === 'fish' ? `while read x; ${body}; end` : `while read x; do ${body}; done`);
    test.each([`cat list | ${loop(ASK)}`, `${loop(ASK)} < list`, `cat list | ${loop(`sh -c 'exec ${ASK}'`)}`])(
      'a loop keeps its input: %s',
      (line) => expect(inScript(shell, line).stdout).toBe('Review\nReview\n'),
    );

    test('an empty pipe is refused', () => {
      expect(inScript(shell, `true | ${ASK}`)).toMatchObject({ status: 1, stdout: '' });
    });
  });
}

describeWith(['bash', 'dash', 'npx'], 'pipes in scripts', () => {
  test('a pipe is sent through npx', () => {
    const box = shellBox();
    box.write('package.json', '{}');
    box.write('node_modules/.bin/oracle', box.read('bin/oracle'), 0o755);
    expect(inScript('bash', `cat hello | npx --offline ${ASK}`, box).stdout).toBe(SENT);
  });

  test('a script keeps the file that it reads later', () => {
    const box = shellBox();
    box.write('inner', `${ASK}\ncat\n`);
    expect(inScript('bash', 'dash inner < list', box).stdout).toBe('Review\na\nb\n');
  });

  test.each([
    `${ASK} > out; cat out -`,
    `for x in 1; do ${ASK}; cat; done < list`,
    `{ ${ASK}; cat; } 2>/dev/null < list`,
    `exec < list; ${ASK} 2>/dev/null; cat`,
  ])('dash keeps a file that is not redirected into this very command: %s', (line) => {
    const box = shellBox();
    box.write('inner', `${line}\n`);
    expect(inScript('bash', 'dash inner < list', box).stdout).toBe('Review\na\nb\n');
    expect(inScript('bash', `dash -c ${quote(line)} < list`, box).stdout).toBe('Review\na\nb\n');
  });

  test.each(['cat', 'mapfile rows; printf %s "$rows" "b\n"'])(
    'a script that passes on its arguments keeps the pipe for: %s',
    (later) => {
      const box = shellBox();
      box.write('inner', `oracle "$@"\n${later}\n`);
      expect(inScript('bash', 'cat list | bash inner -p Review --render', box).stdout).toBe('Review\na\nb\n');
    },
  );

  test('a pipe that the caller holds open is not waited for', () => {
    const { stdout } = inScript('bash', `mkfifo pipe; exec 3<>pipe; sh -c 'exec ${ASK}' < pipe 3>&-; true`);
    expect(stdout).toBe('Review\n');
  });
});

test('a socket that never closes is not waited for, and -f - is offered', async () => {
  const child = spawn(process.execPath, [CLI, '-p', 'Review', '--dry-run'], { env: sandbox().env });
  onTestFinished(() => void child.kill());
  expect((await child.stderr.toArray()).join('')).toContain('add -f -');
});

for (const shell of ['bash', 'zsh']) {
  describeWith([shell], `-f <(…) in ${shell}`, () => {
    test('is read', () => {
      expect(inScript(shell, `${ASK} -f <(echo hello)`).stdout).toContain('```text\nhello\n```');
    });
  });
}

describeWith(['sh'], '--copy', () => {
  test("pipes the bundle to the system's clipboard program", () => {
    const box = sandbox();
    for (const name of ['pbcopy', 'xclip']) box.write(`bin/${name}`, '#!/bin/sh\ncat >clipboard\n', 0o755);
    const env = { PATH: `${box.path('bin')}:${box.pathWith(['cat'])}` };
    expect(box.run(process.execPath, [CLI, '-p', '为什么?', '--copy'], { env }).status).toBe(0);
    expect(box.read('clipboard')).toBe('为什么?\n');
  });
});
