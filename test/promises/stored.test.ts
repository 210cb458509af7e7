// What each release stored opens whole, and can still be used. If this fails, mend the program and not the test.
import { renameSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { ANSWER, KEY } from '../support/providers';
import { listening, OLD_TOKEN, RELEASES, release } from '../support/release';
import { lines } from '../support/sandbox';

const textsOf = ({ answers }) => answers.map(({ answer }) => answer);
const inJson = (text) => JSON.stringify(text).slice(1, -1);

describe.each(RELEASES)('release $version', ({ version, recorded, oldBytes, oldUser }) => {
  const facts = recorded('facts');

  describe('draws', () => {
    it('keep the settings, and their comments through a change', async () => {
      const { box } = await oldUser();
      expect(box.json(['config']).settings).toMatchObject({ lang: 'zh', greeting: 'daily' });
      expect(box.json(['Will it work?'])).toMatchObject({ lang: 'zh', rung: 'forced' });
      expect(box.json(['config', 'lang', 'en']).settings).toMatchObject({ lang: 'en', greeting: 'daily' });
      expect(box.read(`${box.config}/config`)).toContain('# Mine\n');
    });

    it('list, draw, add to and remove from your own lines', async () => {
      const { box } = await oldUser();
      const { answers } = box.json(['answers', 'list']);
      expect(answers).toEqual(expect.arrayContaining(facts.answers.map((line) => expect.objectContaining(line))));
      const own = textsOf({ answers: facts.answers.filter(({ lang }) => lang === 'zh') });
      expect(textsOf(box.json(['zh', '--series', 'own', '-n', '2'])).sort()).toEqual(own.toSorted());
      expect(box.json(['answers', 'remove', own[0]]).removed).toBe(1);
      expect(box.json(['answers', 'add', '新的一行。']).added).toBe(1);
      const wanted = [...textsOf(facts).filter((line) => line !== own[0]), '新的一行。'];
      expect(textsOf(box.json(['answers', 'list'])).sort()).toEqual(wanted.sort());
    });

    it('finish the round of a half-drawn deck', async () => {
      const { box } = await oldUser();
      const chosen = facts.settings?.series.split(',');
      const { answers } = box.json(['answers', 'list', '--all', '--lang', 'en']);
      const pool = answers.filter(({ series, pack }) => !chosen || chosen.includes(pack ?? series));
      // The cache is disposable: a deck of 0.1.0 starts afresh.
      const shown = version === '0.1.0' ? [] : facts.shown;
      const left = textsOf({ answers: pool }).filter((line) => ![...shown, ...(facts.hidden ?? [])].includes(line));
      expect(textsOf(box.json(['en', '-n', String(left.length)])).sort()).toEqual(left.sort());
    });
  });

  describe('Akinator', () => {
    it('shows the leaderboard, and ranks a new run against it', async () => {
      const { box } = await oldUser();
      expect(box.json(['akinator', 'leaderboard', 'show']).boards).toMatchObject(facts.boards);
      const run = '--mode user-guesses --limit 25 --secret otter --domain animal --questions 3 --outcome guessed';
      expect(box.json(['akinator', 'leaderboard', 'record', ...run.split(' ')]).new_best).toBe(true);
      expect(box.json(['akinator', 'leaderboard', 'show']).boards).toMatchObject({
        ...facts.boards,
        'user-guesses/25': { best: { secret: 'otter' }, worst: facts.boards['user-guesses/25'].worst },
      });
    });

    it.each([
      ['by its hash', ['--hash', facts.game.hash]],
      ['as the newest', []],
    ])('reveals the open game %s, and keeps the recent secrets', async (_, args) => {
      const { box } = await oldUser();
      const revealed = box.json(['akinator', 'secret', 'reveal', ...args]);
      expect(revealed).toMatchObject({ ...facts.game, verified: true, warnings: [] });
      const { animal } = JSON.parse(oldBytes('.akinator/recent.json'));
      expect(JSON.parse(box.read('.akinator/recent.json')).animal).toEqual([...animal, facts.game.secret]);
    });

    it.each(['character', 'animal', 'object'])('has your own %s secrets', async (domain) => {
      const { box } = await oldUser();
      const own = lines(oldBytes(`.akinator/secrets/${domain}s.txt`).toString());
      expect(box.json(['akinator', 'secret', 'commit', '--domain', domain]).custom_entries).toBe(own.length);
      const again = box.json(['akinator', 'secret', 'add', '--domain', domain, ...own]);
      expect(again).toMatchObject({ added: [], skipped: own });
    });

    it.each(Object.entries(facts.learned))('knows the %s that it learned', async (domain, name) => {
      const { box } = await oldUser();
      const args = [
        'akinator',
        'play',
        '--mode',
        'oracle-guesses',
        '--domain',
        domain,
        '--limit',
        '25',
        '--lang',
        'en',
      ];
      const played = box.oracle(args, { input: `${'no\n'.repeat(60)}${name.toLowerCase()}\n` });
      expect(played).toMatchObject({ status: 0, stderr: '' });
      // An unknown name is recorded as it was typed, and a known one as it was learned.
      expect(box.json(['akinator', 'leaderboard', 'show']).boards['terminal-oracle-guesses/25'].best.secret).toBe(name);
    });
  });

  describe('consult', () => {
    const stored = (id, name) => oldBytes(`.oracle/sessions/${id}/${name}`).toString();

    it('lists every session', async () => {
      const { json } = await oldUser();
      const wanted = facts.sessions.map(({ answer: _, ...summary }) => summary);
      expect((await json(['status', '--all'])).sessions).toMatchObject(wanted);
    });

    it('replays every ended session, and sends nothing', async () => {
      const { run, requests } = await oldUser();
      const replay = async (session) => {
        const { status, stdout } = await run(['session', session.id, '--json']);
        expect(JSON.parse(stdout).sessions).toMatchObject([session]);
        expect(status, session.id).toBe(session.status === 'completed' ? 0 : 1);
      };
      await Promise.all(facts.sessions.filter(({ resumable }) => !resumable).map(replay));
      expect(requests).toEqual([]);
    });

    it('picks up a run that timed out, without paying twice', async () => {
      const { session, posts } = await oldUser();
      expect(await session(['session', 'timed-out'])).toMatchObject({ status: 'completed', answer: ANSWER });
      expect(posts()).toEqual([]);
    });

    it.each([
      ['openai', '/v1/responses', { reasoning: { effort: 'high' }, max_output_tokens: 4000 }],
      ['anthropic', '/v1/messages', {}],
      ['gemini', '/v1beta/models/gemini-3.1-pro-preview:', {}],
      ['compatible', '/v1/chat/completions', {}],
      ['failed', '/v1/messages', {}],
    ])('restarts the %s session with its bundle, server and settings', async (id, path, body) => {
      const { session, posts } = await oldUser();
      const { model } = facts.sessions.find((old) => old.id === id);
      expect(await session(['restart', id])).toMatchObject({ status: 'completed', parent: id, model, answer: ANSWER });
      const text = expect.stringContaining(inJson(stored(id, 'prompt.md')));
      expect(posts()).toMatchObject([{ url: expect.stringContaining(path), text, body }]);
      expect(JSON.stringify(posts()[0].headers)).toContain(KEY);
    });

    it('follows up a session, on its engine and model', async () => {
      const { session, json, posts } = await oldUser();
      const parent = facts.panel?.[0] ?? 'several';
      const next = await session(['-p', 'And then?', '--followup', parent]);
      expect(next).toMatchObject({ status: 'completed', parent, model: 'gpt-5.5-pro' });
      for (const text of [stored(parent, 'prompt.md'), ANSWER, 'And then?']) {
        expect(posts()[0].text).toContain(inJson(text.trim()));
      }
      const preview = await json(['-p', 'And then?', '--followup', 'browser', '--render']);
      expect(preview).toMatchObject({ engine: 'browser', bundle: expect.stringContaining('At once.') });
    });

    it('follows config.json', async () => {
      const { box, run, session, json } = await oldUser();
      const own = await session(['-p', 'Why?', '-m', 'own-model'], { env: { OPENAI_BASE_URL: undefined } });
      expect(own).toMatchObject({ status: 'completed', answer: ANSWER });
      expect(await json(['-p', 'Why?', '--dry-run'])).toMatchObject({ engine: 'api', models: ['claude-opus-5-6'] });
      box.write('long.txt', 'x'.repeat(2001));
      expect((await run(['-p', 'Why?', '-f', 'long.txt', '--dry-run'])).status).toBe(1);
    });

    it('stays paired with the host in config.json', async () => {
      const { json, url } = await oldUser();
      expect(await json(['bridge', 'doctor'])).toMatchObject({ ok: true, remoteHost: new URL(url).host });
    });

    it('accepts bridge.json as a client, and keeps its token as a host', async () => {
      const { box, json } = await oldUser();
      box.write('copy.json', box.read('.oracle/bridge.json'));
      const { remoteHost } = await listening(box, ['bridge', 'host', '--port', '0']);
      const client = { env: { ORACLE_HOME_DIR: box.path('client') } };
      await json(['bridge', 'client', 'copy.json', '--remote-host', remoteHost], client);
      expect(await json(['bridge', 'doctor'], client)).toMatchObject({ ok: true, remoteHost });
    });
  });

  it('obeys the variables', async () => {
    const { box, json, run, url } = await oldUser();
    const folders = {
      ORACLE_CONFIG_DIR: box.config,
      ORACLE_CACHE_DIR: box.cache,
      ORACLE_DATA_DIR: box.data,
      ORACLE_HOME_DIR: box.path('.oracle'),
      AKINATOR_HOME: box.path('.akinator'),
    };
    for (const [name, folder] of Object.entries(folders)) {
      box.env[name] = box.path(name);
      renameSync(folder, box.env[name]);
    }
    const { ORACLE_CONFIG_DIR: config, ORACLE_CACHE_DIR: cache, ORACLE_DATA_DIR: data } = box.env;
    expect(await json(['doctor'])).toMatchObject({ lang: 'zh', folders: { config, cache, data } });
    expect((await json(['status', '--all'])).sessions).toHaveLength(facts.sessions.length);
    expect((await json(['akinator', 'leaderboard', 'show'])).boards).toMatchObject(facts.boards);
    expect((await json([], { env: { ORACLE_LANG: 'en' } })).lang).toBe('en');
    const tiny = { env: { ORACLE_MAX_FILE_SIZE_BYTES: '5' } };
    expect((await run(['-p', 'Why?', '-f', 'notes.txt', '--dry-run'], tiny)).status).toBe(1);
    box.write('ORACLE_HOME_DIR/config.json', JSON.stringify({ browser: { remoteHost: new URL(url).host } }));
    expect((await json(['bridge', 'doctor'], { env: { ORACLE_REMOTE_TOKEN: OLD_TOKEN } })).ok).toBe(true);
  });
});

describe('since 0.2.0', () => {
  const { recorded, oldBytes, oldUser } = release('0.2.0');
  const facts = recorded('facts');

  it('keeps the look, the script and the series', async () => {
    const { box } = await oldUser();
    expect(box.json(['config']).settings).toMatchObject(facts.settings);
    expect(textsOf(box.json(['zh', '-n', '40'])).join('')).toMatch(/[這會來個們時]/);
  });

  it('lists, draws from, adds to and removes a pack', async () => {
    const { box } = await oldUser();
    expect(box.json(['answers', 'packs']).packs).toMatchObject(facts.packs);
    const packed = textsOf({ answers: facts.answers.filter(({ pack, lang }) => pack && lang === 'en') });
    expect(textsOf(box.json(['en', '--series', 'trail', '-n', String(packed.length)])).sort()).toEqual(packed.sort());
    box.write('more.txt', 'One more bend, and then the view.\n');
    expect(box.json(['answers', 'import', 'more.txt', '--as', 'trail'])).toMatchObject({ added: 1, pack: 'trail' });
    expect(box.json(['answers', 'remove', '--pack', 'trail']).removed).toBe(facts.packs[0].lines + 1);
    expect(box.json(['config']).settings.series).toBe('comfort,wonder');
  });

  it('keeps hidden lines away until they are brought back', async () => {
    const { box } = await oldUser();
    // Both lines have left the banks, so nothing pairs the Chinese one's spellings, and a pack brings the English one.
    const [english, traditional] = facts.hidden;
    expect(textsOf(box.json(['answers', 'hidden']))).toEqual([english, '累了就歇，手机还得一天一充呢。', traditional]);
    box.json(['answers', 'import', box.write('again.txt', `${english}\n`)]);
    const drawn = () => textsOf(box.json(['en', '-n', '2000', '--series', 'all']));
    expect(drawn()).not.toContain(facts.hidden[0]);
    box.json(['answers', 'unhide', facts.hidden[0]]);
    expect(drawn()).toContain(facts.hidden[0]);
  });

  it('hides the line that a shell showed last', async () => {
    const { box } = await oldUser();
    expect(box.json(['answers', 'hide', '--last']).answer).toBe(facts.shown.at(-1));
  });

  it.each([
    ['restart', ['restart', 'attached']],
    ['follow-up', ['-p', 'And then?', '--followup', 'attached']],
  ])('sends the stored attachments with a %s', async (_, args) => {
    const { session, posts } = await oldUser();
    expect(await session(args)).toMatchObject({ status: 'completed', parent: 'attached' });
    for (const name of facts.attachments) expect(posts()[0].text).toContain(oldBytes(name).toString('base64'));
  });

  it('reads, restarts and follows up a panel by its name', async () => {
    const { json } = await oldUser();
    expect(await json(['session', 'several'])).toMatchObject({
      panel: 'several',
      sessions: facts.panel.map((id) => ({ id, answer: ANSWER })),
    });
    const members = ['gpt-5.5-pro', 'claude-opus-5-6'].map((model) => ({ model, status: 'completed' }));
    expect((await json(['restart', 'several'])).sessions).toMatchObject(members);
    expect((await json(['-p', 'Who is right?', '--followup', 'several'])).sessions).toMatchObject(members);
  });

  it('shows and searches the stored questions', async () => {
    const { json, session } = await oldUser();
    for (const [id, question] of Object.entries(facts.questions)) {
      expect((await session(['session', id, '--render'])).question).toBe(question);
    }
    expect((await json(['status', '--grep', 'WHY GEMINI'])).sessions).toMatchObject([{ id: 'gemini' }]);
  });

  it('restarts a session in its reasoning mode', async () => {
    const { session, posts } = await oldUser();
    expect((await session(['restart', 'pro-mode'])).status).toBe('completed');
    expect(posts()).toMatchObject([{ body: { reasoning: { mode: 'pro' } } }]);
  });

  it.each(['browser', 'continued'])('goes on in the conversation of the %s session', async (id) => {
    const { json } = await oldUser();
    const preview = await json(['-p', 'And then?', '--followup', id, '--dry-run']);
    expect(preview).toMatchObject(facts.followUps[id]);
  });
});
