import fc from 'fast-check';
import { expect, it } from 'vitest';
import { formatFile } from '../../src/consult/bundle/format';
import { openGate } from '../../src/consult/bundle/secret-gate';
import { updateMeta } from '../../src/consult/sessions/store';
import { sha256 } from '../../src/platform/crypto';
import { quickUser } from '../support/consults';
import { sandbox } from '../support/sandbox';

const RANDOM = 'aB3dE5gH7jK9mN1pQ2rS4tU6vW8xY0zCaB3d';
const TOKEN = `ghp_${RANDOM}`;
const ESC = '\u001b';

async function rendered(name, text) {
  const box = sandbox();
  box.write(name, text);
  return (await box.call(['-p', 'Why?', '-f', name, '--render'])).stdout;
}

it.each([
  ['a.log', '> Cookie: theme=dark; sid=§', RANDOM],
  ['a.log', 'Set-Cookie: sid=§; Max-Age=31536000; Path=/', RANDOM],
  ['a.md', 'https://a.example/b?sv=2022-11-02&sig=§&sp=r', `${RANDOM}%3D`],
  ['a.go', 'open("host=db user=app password=§ dbname=main")', 'letmein'],
  ['a.py', `connect("password='§' host=db")`, 'let me in'],
  ['a.go', 'var jwtSecret = []byte("§")', 'Tr0ub4dor-9'],
  ['a.log', `${ESC}[32m§${ESC}[0m`, `ghp_${ESC}[1m${RANDOM}`],
  ['a.log', `${ESC}[1;31mAPI_TOKEN${ESC}[m${ESC}[K=§`, RANDOM],
  ['a.json', '"\\u001b[32m§"', TOKEN],
])('masks only the value in %s: %j', async (name, form, secret) => {
  expect(await rendered(name, form.replace('§', secret))).toContain(`1 | ${form.replace('§', '[masked-1]')}\n`);
});

it.each(['connect(host=host, password=given, user=user)', 'dsn = "host=%s password=%s"', 'Cookie: theme=dark'])(
  'leaves %s as it is, with no note',
  async (line) => expect(await rendered('a.py', line)).toBe(`Why?\n${formatFile('a.py', line)}`),
);

it('removes colours from piped text', async () => {
  const input = `${ESC}[32m${TOKEN}${ESC}[0m ok\n`;
  expect((await sandbox().call(['-p', 'Why?', '-f', '-', '--render'], { input })).stdout).toContain(
    '\n[masked-1] ok\n',
  );
});

it('gives equal values equal marks and others different ones, and says so', async () => {
  const bundle = await rendered('a.env', 'A_SECRET=letmein\nB_SECRET=hunter22\nC_SECRET=letmein\n');
  expect(bundle).toContain('A_SECRET=[masked-1]\n2 | B_SECRET=[masked-2]\n3 | C_SECRET=[masked-1]\n');
  expect(bundle).toContain('Equal marks are equal values');
});

it('gives a follow-up marks of its own', async () => {
  const { run, consult } = await quickUser();
  const { id } = await consult({ prompt: `Why ${TOKEN}?` });
  const { stdout } = await run(['-p', `And ${TOKEN}2?`, '--followup', id, '--render']);
  expect(stdout).toMatch(/Why \[masked-1\]\?.*And \[masked-2\]\?.*An earlier mark may or may not/s);
});

it('passes a stored bundle as it passes its files, and changes nothing the second time', () => {
  const piece = fc.constantFrom('\n', ' ', '=', ': ', '"', 'DB_PASSWORD', 'Cookie', 'hunter22', TOKEN, `${ESC}[1m`);
  const texts = fc.array(piece, { maxLength: 12 }).map((pieces) => `${pieces.join('')}\n`);
  fc.assert(
    fc.property(texts, fc.constantFrom('.env', 'a.ts'), (text, path) => {
      const once = formatFile(path, openGate({}).file(path, text));
      expect(openGate({}).stored('prompt', formatFile(path, text))).toBe(once);
      expect(openGate({ earlier: once }).stored('prompt', once)).toBe(once);
    }),
    { seed: 1, numRuns: 2000 },
  );
});

// In quadratic time, each of these takes minutes.
it.each([
  ['a.txt', '-sk'],
  ['a.txt', 'xai-'],
  ['a.txt', 'xoxb-'],
  ['a.txt', 'figd_-'],
  ['a.txt', 'Comment: Private-Lines: 1\nAAAAAAAAAAAAAAAAAAAA\n'],
  ['.pgpass', '\r'],
])('reads a long run in %s of %j', async (name, unit) => {
  expect(await rendered(name, unit.repeat(1e6 / unit.length))).toContain(`### File: ${name}`);
});

/** An unfinished session as a release stored it: with the secret (0.1.0), or with one mark for all (0.2.0). */
async function withOldSession(value) {
  const user = await quickUser();
  const [{ id, folder }] = user.store({});
  const text = `Why?\n${formatFile('app.yml', `password: ${value}\n`)}`;
  user.box.write('app.yml', 'password: letmein\n');
  user.box.write(`.oracle/sessions/${id}/prompt.md`, text);
  updateMeta(folder, () => ({ bundleHash: sha256(text) }));
  return { ...user, id };
}

it('masks the restart of a session that holds a secret, and warns', async () => {
  const { run, posts, id } = await withOldSession('letmein');
  expect((await run(['restart', id, '--force'])).stderr).toContain('app.yml:1 (the value of password): masked');
  expect(posts()[0].body.input).toBe((await run(['-p', 'Why?', '-f', 'app.yml', '--render'])).stdout);
  await run(['restart', id, '--force', '--keep-secrets']);
  expect(posts()[1].body.input).toContain('letmein');
});

it.each(['letmein', '[masked]'])('does not pay again for an unfinished session that holds %s', async (value) => {
  const { run, posts, id } = await withOldSession(value);
  for (const args of [
    ['-p', 'Why?', '-f', 'app.yml'],
    ['restart', id],
  ])
    expect((await run(args)).stderr).toContain('is not finished');
  expect(posts()).toEqual([]);
});

it('keeps --keep-secrets for a restart, and not for a follow-up', async () => {
  const { run, posts, consult } = await quickUser();
  const { id } = await consult({ prompt: `Why ${TOKEN}?`, keepSecrets: true });
  expect((await run(['restart', id])).stderr).toContain('not masked, as you asked');
  expect(posts()[1].body.input).toBe(`Why ${TOKEN}?\n`);
  expect((await run(['-p', 'And?', '--followup', id, '--render'])).stdout).toContain('Why [masked-1]?');
});
