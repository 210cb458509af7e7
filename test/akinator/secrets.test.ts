import { describe, expect, it } from 'vitest';
import { commitSecret, hashOf, revealSecret } from '../../src/akinator/secrets';
import { akinator, bundledList } from '../support/akinator';
import { sandbox } from '../support/sandbox';
import { SAVED_FORMS } from '../support/saved-forms';

const commit = (run) => run(['secret', 'commit', '--domain', 'animal']).body;

describe.each([
  ['character', 250],
  ['animal', 150],
  ['object', 250],
])('the list of %ss', (domain, size) => {
  it('is long enough, and has no entry twice in another spelling', () => {
    const bare = (entry) =>
      entry
        .normalize('NFKD')
        .toLowerCase()
        .replace(/^the |[^a-z0-9]/g, '')
        .replace(/s$/, '');
    const names = bundledList(domain).map(bare);
    expect(names.length).toBeGreaterThanOrEqual(size);
    expect(names.filter((name, index) => names.indexOf(name) !== index)).toEqual([]);
  });
});

it('commits, then reveals and verifies', () => {
  const { box, script } = akinator();
  const committed = commit(script);
  const { hash, secret_file: file } = committed;
  expect(committed).toEqual({
    schema: 1,
    domain: 'animal',
    hash,
    secret_file: file,
    pool_size: bundledList('animal').length,
    custom_entries: 0,
    warnings: [],
  });
  const { secret, salt, ...rest } = JSON.parse(box.read(file));
  expect(rest).toEqual({ domain: 'animal', hash, created: expect.any(String) });
  expect(salt).toMatch(/^[0-9a-f]{32}$/);
  const proof = {
    schema: 1,
    secret,
    salt,
    hash,
    verified: true,
    preimage: `${salt}:${secret}`,
    check_command: expect.any(String),
  };
  expect(script(['secret', 'reveal', '--hash', hash])).toEqual({
    status: 0,
    body: { ...proof, domain: 'animal', warnings: [] },
  });
  expect(JSON.parse(box.read('.akinator/recent.json'))).toEqual({ animal: [secret] });
  expect(script(['secret', 'reveal']).body.error.code).toBe('no-game');
  expect(sandbox().json(['akinator', 'secret', 'verify', '--hash', hash, '--salt', salt, '--secret', secret])).toEqual(
    proof,
  );
  expect(script(['secret', 'verify'], { hash, salt, secret: `${secret} ` })).toMatchObject({
    status: 1,
    body: { verified: false },
  });
});

it('fails, and keeps the evidence, when secret and hash are both swapped', () => {
  const { box, script } = akinator();
  const { hash, secret_file: file } = commit(script);
  const game = JSON.parse(box.read(file));
  const swapped = JSON.stringify({
    ...game,
    secret: 'dragon',
    hash: hashOf(game.salt, 'dragon'),
    created: '2001-01-01',
  });
  box.write(file, swapped);
  expect(script(['secret', 'reveal', '--hash', hash])).toMatchObject({ status: 1, body: { verified: false, hash } });
  expect(box.oracle(['akinator', 'secret', 'reveal', '--hash', hash])).toMatchObject({
    status: 1,
    stdout: expect.stringContaining('FAILED'),
  });
  commit(script);
  expect(box.read(file)).toBe(swapped);
});

it('keeps two games apart, takes the newest by default, and expires abandoned ones', () => {
  const { box, cli } = akinator();
  const [abandoned, first, second, third] = [1, 2, 3, 4].map(() => commit(cli));
  box.write(
    abandoned.secret_file,
    JSON.stringify({ ...JSON.parse(box.read(abandoned.secret_file)), created: '2001-01-01' }),
  );
  const revealed = [['--hash', second.hash], [], [], []].map((args) => cli(['secret', 'reveal', ...args]).body.hash);
  expect(revealed).toEqual([second.hash, third.hash, first.hash, undefined]);
  expect(box.exists(abandoned.secret_file)).toBe(false);
});

it('names damaged files, keeps them, and shows no secret', () => {
  const { box, script } = akinator();
  box.write('.akinator/recent.json', '{"animal": [');
  const { secret_file: file, warnings } = commit(script);
  expect(warnings).toEqual([expect.stringContaining('recent.json')]);
  box.write(file, '{"secret": xyzzy');
  const { status, body } = script(['secret', 'reveal']);
  expect([status, box.read(file), box.read('.akinator/recent.json')]).toEqual([1, '{"secret": xyzzy', '{"animal": [']);
  expect(body.error.message).toContain(file);
  const others = [
    script(['secret', 'verify', '--secrt=xyzzy']),
    box.oracle(['akinator', 'secret', 'verify', '--secrt=xyzzy']),
  ];
  expect(JSON.stringify([body, others])).not.toContain('xyzzy');
});

it('avoids the last ten secrets', () => {
  const { home } = sandbox();
  const pool = [...'abcdefghijk'];
  const played = Array.from({ length: 33 }, () => revealSecret(home, commitSecret(home, 'object', pool).hash).secret);
  expect(played.filter((secret, index) => played.slice(Math.max(0, index - 10), index).includes(secret))).toEqual([]);
});

it.each(SAVED_FORMS)('extends an own list saved as %s', (_, save) => {
  const { box, cli } = akinator({ AKINATOR_HOME: 'state' });
  const known = bundledList('character')[0].toUpperCase();
  box.write('state/secrets/characters.txt', save(`# mine\nMy cat Zoë\nmy cat zoë\n${known}\n`));
  const entries = ['Ke$ha', 'MY CAT ZOË', known];
  expect(cli(['secret', 'add'], { domain: 'character', entries }).body).toMatchObject({
    added: ['Ke$ha'],
    skipped: entries.slice(1),
  });
  expect(cli(['secret', 'commit'], { domain: 'character' }).body).toMatchObject({
    pool_size: bundledList('character').length + 2,
    custom_entries: 2,
  });
});
