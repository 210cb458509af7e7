// The promises that take a signal or a stand-in program to check.
import { delimiter } from 'node:path';
import { describe, expect, it } from 'vitest';
import { patientUser } from '../support/providers';
import { copies, expectEffect, expectOutcome, RELEASES, release } from '../support/release';
import { sandbox } from '../support/sandbox';

function addClipboard(box) {
  for (const name of ['pbcopy', 'xsel', 'xclip']) box.write(`bin/${name}`, '#!/bin/sh\ncat >~/clipboard\n', 0o755);
  box.env.PATH = box.path('bin') + delimiter + box.env.PATH;
}

it('exits with 130 when interrupted', async () => {
  const { box, requests } = await patientUser();
  const waiting = box.startOracle(['-p', 'Why?']);
  await expect.poll(() => requests.some(({ method }) => method === 'GET'), { timeout: 30_000 }).toBe(true);
  waiting.child.kill('SIGINT');
  expect((await waiting).status).toBe(130);
});

it('copies under the older spelling', () => {
  const box = sandbox();
  addClipboard(box);
  expect(box.oracle(['-p', 'Why?', '--copy-markdown']).status).toBe(0);
  expect(box.read('clipboard')).toContain('Why?');
});

describe.each(RELEASES)('release $version', ({ recorded, oldUser }) => {
  it('keeps the JSON keys of --copy', async () => {
    const { box } = await oldUser();
    addClipboard(box);
    const runs = recorded('outputs').flatMap(({ runs }) => runs.filter(copies));
    expect(runs).not.toEqual([]);
    for (const run of runs) await expectOutcome(box, run);
  });

  it('signs in to each site', async () => {
    const { box } = await oldUser();
    const env = { CHROME_PATH: box.write('chrome', '#!/bin/sh\n', 0o755) };
    const [sites] = recorded('commands').find(({ command }) => command === 'login').arguments;
    for (const site of sites.choices) {
      expect(box.oracle(['login', site], { env })).toMatchObject({
        status: 0,
        stdout: expect.not.stringMatching(/^🔮/),
      });
    }
  });
});

it('keeps the effect of the flags that copy', async () => {
  const { recorded, oldUser } = release('0.2.0');
  const user = await oldUser();
  addClipboard(user.box);
  const runs = recorded('effects').flatMap(({ runs }) => runs.filter(copies));
  expect(runs).not.toEqual([]);
  for (const run of runs) await expectEffect(user, run);
});
