import fs, { mkdirSync, readdirSync, readFileSync, utimesSync } from 'node:fs';
import { syncBuiltinESMExports } from 'node:module';
import { dirname, join } from 'node:path';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { readSession, updateMeta } from '../../src/consult/sessions/store';
import { withLock } from '../../src/platform/lock';
import { writeAtomically } from '../../src/platform/write';
import { inProcess, quickUser } from '../support/consults';
import { ANSWER, patientUser } from '../support/providers';
import { sandbox } from '../support/sandbox';
import { ROOT } from '../support/tools';

const RELEASED = join(ROOT, 'test/fixtures/release-0.1.0/home/dot-oracle/sessions');
const released = (id) => JSON.parse(readFileSync(join(RELEASED, id, 'meta.json'), 'utf8'));
const store = (box, meta) => dirname(box.write('.oracle/sessions/it/meta.json', JSON.stringify(meta)));

describe('meta.json', () => {
  const OPTIONAL = /^(endedAt|parent|worker|responseId|usage|error|reasoningEffort|maxOutput|writeOutput)$/;
  const VALUES = [undefined, null, true, -1, 'text', [], [{}], { toString: 1 }];
  const fieldsOf = (object) =>
    Object.entries(object).flatMap(([key, value]) => [
      [object, key],
      ...(typeof value === 'object' ? fieldsOf(value) : []),
    ]);

  it('is damaged with any field missing or mistyped', () => {
    const box = sandbox();
    let seed = 14;
    const pick = (items) => {
      seed = (seed * 48_271) % 2_147_483_647;
      return items[seed % items.length];
    };
    for (let round = 0; round < 300; round++) {
      const meta = released(pick(readdirSync(RELEASED)));
      const [holder, key] = pick(fieldsOf(meta));
      const isWrong = (value) =>
        value === undefined ? !OPTIONAL.test(key) : typeof value !== typeof holder[key] || typeof value === 'object';
      holder[key] = pick(VALUES.filter(isWrong));
      expect(readSession(store(box, meta)).status, JSON.stringify(meta)).toBe('damaged');
    }
  });

  it.each(readdirSync(RELEASED))('is whole as release 0.1.0 stored it: %s', (id) => {
    expect(readSession(join(RELEASED, id)).meta).toEqual(released(id));
  });

  it('keeps unknown keys through a change', () => {
    const meta = { ...released('openai'), later: [1] };
    meta.target.endpoint.region = 'north';
    const folder = store(sandbox(), meta);
    updateMeta(folder, () => ({ parent: 'other' }));
    expect(readSession(folder).meta).toEqual({ ...meta, parent: 'other' });
  });

  it('is called damaged by a follow-up when it has no endpoint', async () => {
    const { box, json } = await quickUser();
    store(box, { ...released('openai'), target: { engine: 'api', model: 'gpt-5.5-pro' } });
    expect((await json(['-p', 'And?', '--followup', 'it'])).error.code).toBe('damaged');
  });
});

function age(folder) {
  const then = new Date(Date.now() - 2 * 3_600_000);
  for (const name of [...readdirSync(folder), '.']) utimesSync(join(folder, name), then, then);
}

describe('over time', () => {
  /** A run that stays in progress, whose worker's heart beats only when the test moves the clock. */
  async function underWay(settings) {
    vi.useFakeTimers({ toFake: ['setInterval', 'performance'] });
    onTestFinished(() => {
      vi.restoreAllMocks();
      vi.useRealTimers();
    });
    const user = inProcess(await patientUser());
    const ended = user.consult({ slug: 'it', settings });
    // Unlike `expect.poll`, this leaves the fake clock where it is.
    while (!user.meta('it').responseId) await new Promise(setImmediate);
    return { ...user, ended, folder: user.box.path('.oracle/sessions/it') };
  }

  it('keeps a quiet run running', async () => {
    const { folder, finish, ended } = await underWay({ zombieTimeoutMs: 60_000 });
    age(folder);
    vi.advanceTimersToNextTimer();
    expect(readSession(folder).status).toBe('running');
    finish();
    await ended;
  });

  it('gives a live run time to show life after a sleep', async () => {
    const { folder, finish, ended } = await underWay();
    age(folder);
    const wait = vi.spyOn(Atomics, 'wait').mockImplementation(() => vi.advanceTimersToNextTimer());
    expect(readSession(folder).status).toBe('running');
    expect(wait).toHaveBeenCalled();
    finish();
    await ended;
  });

  it('does not count the time asleep towards the timeout', async () => {
    const { finish, ended } = await underWay({ timeoutMs: 6000 });
    vi.spyOn(performance, 'now').mockReturnValue(performance.now() + 3_600_000);
    vi.advanceTimersToNextTimer();
    finish();
    expect(await ended).toMatchObject({ status: 'completed', answer: ANSWER });
  });

  it('can still collect a run after its timeout', async () => {
    const { finish, ended, session } = await underWay({ timeoutMs: 2000 });
    vi.advanceTimersByTime(2000);
    expect(await ended).toMatchObject({ failure: { code: 'timeout' }, resumable: true });
    finish();
    expect((await session(['session', 'it'])).answer).toBe(ANSWER);
  });
});

it('clears what a start that was cut short left, but no answer', async () => {
  const { box, json } = await quickUser();
  for (const [id, answer] of Object.entries({ unsent: '', answered: ANSWER })) {
    const folder = dirname(box.write(`.oracle/sessions/${id}/response.md`, answer));
    mkdirSync(join(folder, 'artifacts'));
    age(folder);
  }
  expect((await json(['status', '--clear', '--all'])).cleared).toEqual(['unsent']);
});

describe.each(['EPERM', 'EBUSY'])('when Windows answers %s', (code) => {
  /** Runs `work` as on Windows, where the first three calls of one file function are refused. */
  function whileRefused(name, work) {
    const real = fs[name];
    const platform = Object.getOwnPropertyDescriptor(process, 'platform');
    let refusals = 3;
    fs[name] = (...args) => {
      if (refusals-- > 0) throw Object.assign(new Error(code), { code });
      return real(...args);
    };
    syncBuiltinESMExports();
    Object.defineProperty(process, 'platform', { value: 'win32' });
    try {
      work();
    } finally {
      Object.defineProperty(process, 'platform', platform);
      fs[name] = real;
      syncBuiltinESMExports();
    }
    expect(refusals).toBeLessThan(0);
  }

  it('a file is still replaced', () => {
    const box = sandbox();
    const path = box.write('file', 'old');
    whileRefused('renameSync', () => writeAtomically(path, 'new'));
    expect(box.read('file')).toBe('new');
  });

  it.each(['renameSync', 'rmSync'])('to %s, a lock is still taken and released', (name) => {
    const box = sandbox();
    whileRefused(name, () => withLock(box.path('file'), () => box.write('file', 'new')));
    expect(readdirSync(box.home)).toEqual(['file']);
  });
});
