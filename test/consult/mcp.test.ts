import { Client } from '@modelcontextprotocol/client';
import { StdioClientTransport } from '@modelcontextprotocol/client/stdio';
import { expect, it, onTestFinished } from 'vitest';
import { quickUser } from '../support/consults';
import { ANSWER, patientUser } from '../support/providers';
import { CLI } from '../support/tools';

async function clientOf(box) {
  const client = new Client({ name: 'test', version: '1' });
  await client.connect(
    new StdioClientTransport({ command: process.execPath, args: [CLI, 'mcp'], env: box.env, cwd: box.home }),
  );
  onTestFinished(() => client.close());
  return client;
}

async function connected(box) {
  const client = await clientOf(box);
  return (name, input) => client.callTool({ name, arguments: input });
}

it('starts a panel with an effort and a mode, cancels it, and waits for another answer', async () => {
  const { box, posts, meta } = await patientUser();
  const call = await connected(box);
  const request = { prompt: 'Why?', models: ['gpt-5.6', 'gpt-5.6-sol'], reasoningEffort: 'high', reasoningMode: 'pro' };
  const { panel } = (await call('consult', request)).structuredContent;
  await expect.poll(() => posts().length, { timeout: 20_000 }).toBe(2);
  expect(meta(`${panel}-2`).settings).toMatchObject({ reasoningEffort: 'high', reasoningMode: 'pro' });
  await call('cancel', { id: panel });
  const cancelled = { error: { code: 'cancelled' } };
  expect((await call('sessions', { id: 'last' })).structuredContent.sessions).toMatchObject([cancelled, cancelled]);

  await call('consult', { prompt: 'And?', model: 'a/b', slug: 'it' });
  expect((await call('wait', { id: 'it' })).structuredContent.sessions).toMatchObject([{ answer: ANSWER }]);
});

it('previews the totals and only the largest files, and names a key that it rejects', async () => {
  const { box } = await patientUser();
  for (let size = 1; size <= 40; size++) box.write(`src/${size}.ts`, 'word '.repeat(size));
  const call = await connected(box);
  const { files, fileCount } = (await call('consult', { prompt: 'Why?', files: ['src'], dryRun: true }))
    .structuredContent;
  expect([fileCount, files.length, files[0].path]).toEqual([40, 10, 'src/40.ts']);
  expect((await call('consult', { prompt: 'Why?', effrot: 'high' })).content[0].text).toContain('"effrot"');
});

it('gives a long answer whole, or in pages that split no character', async () => {
  const { box, consult } = await quickUser();
  await consult({ models: ['a/b'], slug: 'it' });
  const long = 'a😀第'.repeat(6000);
  box.write('.oracle/sessions/it/response.md', long);
  const call = await connected(box);
  const read = async (tool, offset) => (await call(tool, { id: 'it', offset })).structuredContent.sessions[0];
  expect(await read('wait', undefined)).toMatchObject({ answer: long, answerLength: 18_000 });
  const pages = [await read('wait', 0), await read('sessions', 8000), await read('wait', 16_000)];
  expect(pages.map(({ nextOffset }) => nextOffset)).toEqual([8000, 16_000, null]);
  expect(pages.map(({ answer }) => answer).join('')).toBe(long);
  expect(pages.every(({ answer }) => answer.isWellFormed())).toBe(true);
});

it('says what each tool does and may return, and reports progress while it waits', async () => {
  const { box, start, finish } = await patientUser();
  const client = await clientOf(box);
  for (const { name, annotations, _meta } of (await client.listTools()).tools) {
    expect(annotations).toMatchObject({ readOnlyHint: name === 'sessions', openWorldHint: name !== 'sessions' });
    expect(_meta).toEqual({ 'anthropic/maxResultSizeChars': 500_000 });
  }
  const waited = await client.callTool({ name: 'wait', arguments: { id: await start() } }, { onprogress: finish });
  expect(waited.structuredContent.sessions).toMatchObject([{ answer: ANSWER }]);
});
