import * as fs from 'node:fs';
import { expect, it, onTestFinished, vi } from 'vitest';
import { whileLocked, withLock } from '../../src/platform/lock';
import { isFromDeadProcess, uniqueName } from '../../src/platform/processes';
import { writeAtomically } from '../../src/platform/write';
import { planInstall, planUninstall } from '../../src/setup/changes';
import { withGitLock } from '../../src/setup/git-lock';
import { sandbox } from '../support/sandbox';

const NO_PROCESS = 9_999_999;
const ELSEWHERE = `${NO_PROCESS}-k3j9x0qaother0`;
const killedHere = () => uniqueName().replace(/^\d+/, `${NO_PROCESS}`);

it.each([
  ['in another container', ELSEWHERE, new Date()],
  ['after the clock jumped forward', uniqueName(), new Date(2001, 0)],
  ['after the clock jumped back', uniqueName(), new Date(2037, 0)],
])('waits for an owner %s', async (_, owner, time) => {
  const box = sandbox();
  const held = box.write(`file.lock/${owner}`, '');
  fs.utimesSync(held, time, time);
  withLock(box.path('neighbour'), () => {});
  const onWait = vi.fn(() => fs.rmSync(held));
  await whileLocked(box.path('file'), async () => {}, onWait);
  expect(onWait).toHaveBeenCalledOnce();
});

it('knows a process to be dead only on this machine', () => {
  expect([killedHere(), uniqueName(), ELSEWHERE].map(isFromDeadProcess)).toEqual([true, false, false]);
});

it('takes over a lock that it has watched stand still', () => {
  const box = sandbox();
  box.write(`file.lock/${ELSEWHERE}`, '');
  let seconds = 0;
  const uptime = vi.spyOn(process, 'uptime').mockImplementation(() => seconds++);
  onTestFinished(() => uptime.mockRestore());
  expect(withLock(box.path('file'), () => seconds)).toBeGreaterThan(20);
});

it('writes nothing once its lock was taken over', () => {
  const box = sandbox();
  const file = box.write('file', 'theirs');
  const resume = () => {
    fs.rmSync(`${file}.lock`, { recursive: true });
    writeAtomically(file, 'ours');
  };
  expect(() => withLock(file, resume)).toThrow(/took over/);
  expect(box.read('file')).toBe('theirs');
});

const LINE = '[hook "oracle"]\n\tevent = post-commit\n\tcommand = x/runtime/hooks/post-commit';
const planHook = (file) => planInstall({ target: 'hook', file, line: LINE });

it('keeps what git wrote to its config after a change was planned', () => {
  const box = sandbox();
  const file = box.write('config', '');
  for (const [key, plan] of Object.entries({ 'a.one': planHook, 'a.two': planUninstall })) {
    const [change] = plan(file);
    box.git(['config', '-f', file, key, 'kept']);
    change.apply();
    expect(box.read('config').includes(LINE)).toBe(plan === planHook);
  }
  expect(box.git(['config', '-f', file, '-l'])).toBe('a.one=kept\na.two=kept\n');
  expect(fs.readdirSync(box.home)).toEqual(['config']);
});

it("leaves git's config and lock alone while git holds it", () => {
  const box = sandbox();
  box.write('config.lock', '[a]\n');
  expect(planHook(box.write('config', ''))[0].apply).toThrow(/git holds .*config\.lock/);
  expect([box.read('config'), box.read('config.lock')]).toEqual(['', '[a]\n']);
});

it('keeps git out while it writes, also after an oracle was killed there', () => {
  const box = sandbox();
  const file = box.write('config', '');
  box.write('config.lock', killedHere());
  expect(withGitLock(file, () => box.run('git', ['config', '-f', file, 'a.b', 'c']).stderr)).toMatch(/could not lock/);
});
