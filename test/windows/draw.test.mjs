import assert from 'node:assert/strict';
import { closeSync, openSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { it } from 'node:test';
import { CLI, lines, outputOf, PACKAGE, user } from './user.mjs';

const CONFIG = 'AppData\\Roaming\\answer-oracle\\Config\\config';
const bank = (lang) => lines(readFileSync(join(PACKAGE, `skills/oracle/answers-${lang}.txt`), 'utf8'));

it("draws in both languages through npm's launcher", async () => {
  const { cmd } = user();
  for (const lang of ['en', 'zh']) {
    const drawn = outputOf(await cmd(`oracle ${lang} --plain`)).trim();
    assert.ok(bank(lang).includes(drawn), drawn);
  }
});

it('keeps a setting under APPDATA, and obeys it', async () => {
  const { ok, json, read } = user();
  await ok(['config', 'lang', 'zh']);
  assert.match(read(CONFIG), /^lang = zh$/m);
  assert.equal((await json([])).lang, 'zh');
});

it("keeps a pack from Notepad's UTF-16, draws from it and removes it", async () => {
  const { ok, json, write } = user();
  await ok(['answers', 'import', write('My Quotes.txt', Buffer.from('\ufeffOne\r\n一句\r\n', 'utf16le'))]);
  assert.equal(await ok(['zh', '--plain', '--series', 'my-quotes']), '一句\n');
  assert.equal((await json(['answers', 'remove', '--pack', 'my-quotes'])).removed, 2);
});

it('plays a game to its reveal, and records it', async () => {
  const { ok, json } = user();
  const game = ['akinator', 'play', '--mode', 'user-guesses', '--domain', 'animal', '--limit', '20'];
  assert.match(await ok(game, { input: 'can it fly?\r\ngive up\r\n' }), /✓/);
  const { best } = (await json(['akinator', 'leaderboard', 'show'])).boards['terminal-user-guesses/20'];
  assert.deepEqual([best.questions, best.outcome], [1, 'not-guessed']);
});

it('replaces a file once its reader lets go', async () => {
  const { run, read, write } = user();
  const file = write(CONFIG, 'lang = en\n');
  // The reader lets go only when it has made a rename fail.
  const reader = write(
    'reader.cjs',
    `const fs = require('fs');
    const { renameSync } = fs;
    const descriptor = fs.openSync(${JSON.stringify(file)}, 'r');
    fs.renameSync = (from, to) => {
      try {
        renameSync(from, to);
      } catch (error) {
        console.error(error.code);
        fs.closeSync(descriptor);
        throw error;
      }
    };`,
  );
  const { status, stderr } = await run(process.execPath, ['-r', reader, CLI, 'config', 'lang', 'zh']);
  assert.deepEqual([status, stderr, read(CONFIG)], [0, 'EPERM\n', 'lang = zh\n']);
});

it('names a file that stays open, and leaves it whole', async () => {
  const { json, read, write } = user();
  const file = write(CONFIG, 'lang = en\n');
  const reader = openSync(file, 'r');
  const { error } = await json(['config', 'lang', 'zh']).finally(() => closeSync(reader));
  assert.equal(error.code, 'file');
  assert.ok(error.message.includes(file), error.message);
  assert.deepEqual([read(CONFIG), readdirSync(dirname(file))], ['lang = en\n', ['config']]);
});
