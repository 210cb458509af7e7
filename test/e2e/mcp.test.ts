import { Client } from '@modelcontextprotocol/client';
import { StdioClientTransport } from '@modelcontextprotocol/client/stdio';
import { expect, it, onTestFinished } from 'vitest';
import { ANSWER, KEY, patientUser } from '../support/providers';
import { CLI } from '../support/tools';

async function connected(box) {
  const client = new Client({ name: 'test', version: '1' });
  const troubles = [];
  client.onerror = (error) => troubles.push(error);
  await client.connect(
    new StdioClientTransport({ command: process.execPath, args: [CLI, 'mcp'], env: box.env, cwd: box.home }),
  );
  onTestFinished(() => client.close());
  return { client, troubles, call: (name, input) => client.callTool({ name, arguments: input }) };
}

it('previews, returns an ID at once, and outlasts both a wait and the client', async () => {
  const { box, finish, posts } = await patientUser();
  box.write('project/a.ts', 'one\n');
  const { client, call, troubles } = await connected(box);
  expect((await client.listTools()).tools.map(({ name }) => name)).toEqual(['consult', 'sessions', 'wait', 'cancel']);
  const request = { prompt: 'Why?', files: ['*.ts'], cwd: 'project' };
  expect((await call('consult', { ...request, dryRun: true })).structuredContent.files).toMatchObject([
    { path: 'a.ts' },
  ]);
  const [{ id, status }] = (await call('consult', request)).structuredContent.sessions;
  expect(status).toMatch(/pending|running/);
  expect(await call('wait', { id, timeoutSeconds: 1 })).toMatchObject({
    isError: false,
    structuredContent: { sessions: [{ answer: '' }] },
  });
  expect(await call('consult', request)).toMatchObject({
    isError: true,
    structuredContent: { error: { code: 'duplicate' } },
  });
  expect((await call('consult', { files: [] })).isError).toBe(true);
  await client.close();

  finish();
  const later = await connected(box);
  expect(JSON.parse((await later.call('wait', { id })).content[0].text).sessions).toMatchObject([
    { status: 'completed', answer: ANSWER },
  ]);
  expect((await later.call('sessions', {})).structuredContent).toEqual(box.json(['status']));
  expect([posts().length, troubles, later.troubles]).toEqual([1, [], []]);
});

it('ends with its input, having printed nothing', async () => {
  expect(await (await patientUser()).run(['mcp'])).toEqual({ status: 0, stdout: '', stderr: '' });
});

it('doctor names the keys that are set, and not their values', async () => {
  const { stdout } = await (await patientUser()).run(['doctor']);
  expect(stdout).toMatch(/✓ keys +OPENAI_API_KEY, GEMINI_API_KEY.*\n. browser.*\n✓ driver.*\n✓ mcp/);
  expect(stdout).not.toContain(KEY);
});
