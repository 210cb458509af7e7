import { expect, test } from 'vitest';
import { commandsAbove, lineageIn } from '../../src/cli/consult/lineage-mac';

// Written after the source of lsof for Darwin, not recorded on a Mac.
const PARENT = [{ pid: '20', name: 'zsh', words: ['-zsh'] }];
const PIPE = 'f0\na \nd0xa1\nn->0xb2\n';
const file = (offset) => `f0\nar\nD0x1000012\no${offset}\ni77\nn/Users/me/list\n`;
const parentOf = (ours, theirs) => lineageIn('30', PARENT, `p20\n${theirs}p30\n${ours}`).ancestors[0];

test.each([
  ['the same pipe', PIPE, PIPE, { number: 0, isOurStdin: true, writes: false }],
  ['the same pipe, whose writer has gone', PIPE, 'f0\na \nd0xa1\nn\n', { isOurStdin: true, writes: false }],
  ['the other end', PIPE, 'f5\na \nd0xb2\nn->0xa1\n', { number: 5, isOurStdin: true, writes: true }],
  ['another pipe', PIPE, 'f0\na \nd0xc3\nn->0xa1f\n', { isOurStdin: false }],
  ['a terminal', PIPE, 'f0\nau\nD0x5b\no0t9\ni641\nn/dev/ttys001\n', { isOurStdin: false }],
  ['the same file', file('0t0'), file('0t0'), { isOurStdin: true, writes: false }],
  ['another file', file('0t0'), file('0t0').replace('i77', 'i78'), { isOurStdin: false }],
])('the parent holds %s', (_, ours, theirs, descriptor) => {
  expect(parentOf(ours, theirs).descriptors).toMatchObject([descriptor]);
});

test("nothing is claimed about another user's process, or without a listing", () => {
  expect(parentOf(PIPE, '').descriptors).toBeUndefined();
  expect(lineageIn('30', PARENT, '').ancestors).toEqual([]);
});

test('an offset is read in both bases', () => {
  expect(['0t12', '0x10'].map((offset) => lineageIn('30', [], `p30\n${file(offset)}`).offset)).toEqual([12, 16]);
});

test('the rows of ps give the commands above, with their scripts whole', () => {
  const rows = [
    '    1     0 /sbin/launchd',
    '   10     1 -zsh',
    '   15    10 sh -c read x\\012ask',
    '   20    15 /bin/bash /my home/ask -p Why so',
    '   30    20 node oracle -p Why so',
  ];
  expect(commandsAbove('30', rows.join('\n'), ['-p', 'Why so'])).toMatchObject([
    { pid: '20', name: 'bash', words: ['/bin/bash', '/my home/ask', '-p', 'Why so'] },
    { name: 'sh', words: ['sh', '-c', 'read x\nask'] },
    { name: 'zsh' },
    { pid: '1', name: 'launchd' },
  ]);
});
