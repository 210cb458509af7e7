import { PassThrough } from 'node:stream';
import { expect, test } from 'vitest';
import { readUntilSilent } from '../../src/cli/consult/silent-pipe';

test('a pipe is read to its end', async () => {
  const reading = await readUntilSilent(new PassThrough().end('hello'), 60_000, 9);
  expect(reading).toEqual({ bytes: Buffer.from('hello'), fellSilent: false });
});

test.each([
  ['', 20, true],
  ['half', 200, true],
  ['over the limit', 60_000, false],
])('a pipe that stays open after "%s" is let go', async (text, patienceMs, fellSilent) => {
  const pipe = new PassThrough();
  pipe.write(text);
  expect(await readUntilSilent(pipe, patienceMs, 9)).toEqual({ bytes: Buffer.from(text), fellSilent });
  expect(pipe.destroyed).toBe(true);
});
