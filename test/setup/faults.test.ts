import * as fs from 'node:fs';
import { describe, expect, it } from 'vitest';
import { bareUser } from '../support/repository';
import { bank, lines } from '../support/sandbox';
import { ROOT } from '../support/tools';

// Above the highest process ID that Linux and macOS give out.
const DEAD = '4999999-k3j9x0qa';

describe('an updated package', () => {
  const SNIPPET = 'shell/oracle.bash';

  it('refreshes an older copy on a draw', () => {
    const box = bareUser();
    box.oracle(['install', 'bash']);
    box.write(`${box.data}/runtime/version`, '0.0.1\n');
    box.write(`${box.data}/runtime/${SNIPPET}`, '# older\n');
    expect(box.oracle([])).toMatchObject({ status: 0, stderr: '' });
    expect(box.read(`${box.data}/runtime/${SNIPPET}`)).toBe(box.read(`${ROOT}/${SNIPPET}`));
  });

  it.each([[[]], [['doctor']], [['install', 'zsh']]])('leaves a newer copy alone on oracle %j', (args) => {
    const box = bareUser();
    box.oracle(['install', 'bash']);
    box.write(`${box.data}/runtime/version`, '10.0.0\n');
    box.write(`${box.data}/runtime/${SNIPPET}`, '# newer\n');
    box.oracle(args);
    expect(box.read(`${box.data}/runtime/${SNIPPET}`)).toBe('# newer\n');
  });
});

describe('the round', () => {
  const draw = (box, count) => lines(box.oracle(['-n', `${count}`, '--plain']).stdout);

  it.each([
    ['not text', (path) => fs.writeFileSync(path, Buffer.from([0xc3, 0x28]))],
    ['missing', (path) => fs.rmSync(path)],
  ])('goes on when the own lines are %s for one draw', (_, spoil) => {
    const box = bareUser();
    const own = Array.from({ length: 100 }, (_, index) => `Mine ${index}.`);
    const save = () => box.write(`${box.config}/answers-en.txt`, own.join('\n'));
    const path = save();
    const shown = draw(box, 300);
    spoil(path);
    shown.push(...draw(box, 1));
    save();
    expect([...shown, ...draw(box, 299)].sort()).toEqual([...bank('en'), ...own].sort());
  });
});

describe('what a kill leaves', () => {
  const config = '<config>';
  const cache = '<cache>';
  const setting = ['config', 'lang', 'zh'];
  const install = ['install', 'bash'];
  const inside = (box, path) => path.replace(/<(\w+)>/, (_, folder) => box[folder]);

  it.each([
    [`..bashrc.${DEAD}.oracle.tmp`, '', install],
    [`..bashrc.${DEAD}.tmp`, '', install],
    [`${config}/.answers-en.txt.${DEAD}.oracle.tmp`, '', setting],
    [`${config}/config.lock`, `/${DEAD}`, setting],
    [`${config}/answers-en.txt.lock`, `/${DEAD}`, setting],
    [`${config}/config.lock.${DEAD}`, `/${DEAD}`, setting],
    [`${cache}/hand-en.${DEAD}`, '/card-0', []],
    [`${cache}/hand-en.${DEAD}.old`, '/card-0', []],
  ])('is cleared by the next write: %s', (path, below, args) => {
    const box = bareUser();
    box.write(inside(box, path) + below, '');
    box.oracle(args);
    expect(box.exists(inside(box, path))).toBe(false);
  });

  it.each([
    [`.notes.${DEAD}.tmp`, install],
    ['..bashrc.20240101-1.tmp', install],
    [`..bashrc.${process.pid}-k3j9x0qa.oracle.tmp`, install],
    [`${config}/yarn.lock`, setting],
    [`${config}/notes.lock/20240101-draft`, setting],
    [`${config}/other.lock/${process.pid}-k3j9x0qa`, setting],
    [`${cache}/hand-en.20240101-backup/card-0`, []],
    [`${cache}/hand-en.${DEAD}.bak/card-0`, []],
  ])('is told from %s, which stays', (path, args) => {
    const box = bareUser();
    box.write(inside(box, path), '');
    expect(box.oracle(args).status).toBe(0);
    expect(box.exists(inside(box, path))).toBe(true);
  });
});
