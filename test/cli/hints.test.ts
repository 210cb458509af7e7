import { expect, it } from 'vitest';
import { HINTS, hintFor } from '../../src/cli/hints';
import { lines, sandbox } from '../support/sandbox';

const meant = (...words) => hintFor(words, {})?.split('mean: ')[1];

it.each(Object.entries(HINTS))('hints at "oracle %s", which works', (command, phrases) => {
  for (const phrase of phrases.split(',')) {
    expect(meant(...phrase.toUpperCase().split(' ')), phrase).toBe(`oracle ${command}`);
    expect(meant(`${phrase}?`), phrase).toBeUndefined();
  }
  const box = sandbox({ SHELL: '/bin/bash' });
  const args = command.split(' ');
  if (args.includes('hook')) box.git(['init', '-q']);
  // A game needs a player, and on Windows a PowerShell's profile lies outside the scratch home.
  const harmless = { akinator: ['--help'], install: ['--dry-run'], uninstall: ['--dry-run'] }[args[0]] ?? [];
  const { status, stderr } = box.oracle([...args, ...harmless]);
  expect(status, stderr).toBe(0);
  expect(stderr).not.toContain('taken as a question');
});

it.each([
  [['zh', 'should I go?'], 'oracle --lang zh "should I go?"'],
  [['en', 'should', 'I', 'go?'], 'oracle --lang en "should I go?"'],
  [['en', '要去吗'], 'oracle --lang en "要去吗"'],
  [['TW', 'should I go?'], 'oracle --lang zh-TW "should I go?"'],
  [['zh', 'is $5 enough?'], 'oracle --lang zh "…"'],
  [['en', 'route', 'to', 'Rome?'], undefined],
  [['chinese', 'or', 'thai'], undefined],
  [['today', 'is', 'the', 'day'], undefined],
  [['今天会顺利吗'], undefined],
  [['zh'], undefined],
])('for %j hints at %s', (words, command) => expect(meant(...words)).toBe(command));

it.each([
  [['today'], 'oracle --today'],
  [['帮助'], 'oracle --help'],
  [['Update'], 'install its package again'],
  [['zh', 'should I go?'], 'oracle --lang zh'],
])('draws for %j as for any question, with one hint', (words, hint) => {
  const box = sandbox();
  const { status, stdout, stderr } = box.oracle([...words, '--json']);
  expect([status, JSON.parse(stdout), lines(stderr)]).toEqual([
    0,
    expect.objectContaining({ rung: 'question', question: words.join(' ') }),
    [expect.stringContaining(hint)],
  ]);
  for (const outright of ['draw', '--']) expect(box.oracle([outright, ...words]).stderr).toBe('');
});
