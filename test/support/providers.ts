import { readdirSync } from 'node:fs';
import { expect, onTestFinished } from 'vitest';
import { isAlive } from '../../src/platform/processes';
import { sandbox } from './sandbox';
import { messageEvents, sendEvents, sendJson, serve, textBlock } from './server';

export const KEY = 'made-up-key-0123456789';
export const ANSWER = 'Look at 第3行.\n';
const PIECES = ['Look at ', '第3行.\n'];

export const openAiResponse = (status, text = ANSWER, more = {}) => ({
  id: 'resp_1',
  object: 'response',
  model: 'stand-in',
  created_at: 1,
  completed_at: null,
  error: null,
  incomplete_details: null,
  instructions: null,
  metadata: null,
  temperature: null,
  top_p: null,
  frequency_penalty: null,
  presence_penalty: null,
  tools: [],
  tool_choice: 'auto',
  parallel_tool_calls: true,
  status,
  output: text
    ? [
        { type: 'reasoning', id: 'rs_1', summary: [] },
        { type: 'message', id: 'msg_1', role: 'assistant', content: [{ type: 'output_text', text }] },
      ]
    : [],
  usage: text ? { input_tokens: 11, output_tokens: 7 } : null,
  ...more,
});

export const anthropicEvents = (reason = 'end_turn') => {
  const thinking = [
    { type: 'thinking', thinking: '', signature: '' },
    { type: 'thinking_delta', thinking: 'Hmm.' },
  ];
  return messageEvents([thinking, ...PIECES.map(textBlock)], reason);
};

export const geminiEvents = (finishReason = 'STOP') => [
  ...[{ text: 'Hmm.', thought: true }, ...PIECES.map((text) => ({ text }))].map((part) => ({
    candidates: [{ content: { role: 'model', parts: [part] } }],
  })),
  {
    candidates: [{ finishReason }],
    usageMetadata: { promptTokenCount: 11, candidatesTokenCount: 5, thoughtsTokenCount: 2 },
  },
];

export const chatEvents = (reason = 'stop') => [
  ...PIECES.map((content) => ({ choices: [{ index: 0, delta: { role: 'assistant', content } }] })),
  { choices: [{ index: 0, delta: {}, finish_reason: reason }] },
  { choices: [], usage: { prompt_tokens: 11, completion_tokens: 7 } },
  '[DONE]',
];

/** All four APIs on a good day. */
export function answerWell({ method, url }, response) {
  if (url === '/v1/responses') return sendJson(response, openAiResponse('queued', ''));
  if (url === '/v1/responses/resp_1' && method === 'GET') return sendJson(response, openAiResponse('completed'));
  if (url === '/v1/responses/resp_1/cancel') return sendJson(response, openAiResponse('cancelled', ''));
  if (url === '/v1/messages') return sendEvents(response, anthropicEvents()).end();
  if (url === '/v1/chat/completions') return sendEvents(response, chatEvents()).end();
  if (/^\/v1beta\/models\/[^/]+:streamGenerateContent\?alt=sse$/.test(url))
    return sendEvents(response, geminiEvents()).end();
  return sendJson(response, { error: { message: 'Not found' } }, 404);
}

/** A home whose consult workers do not outlive the test. */
export function consultHome(env) {
  const box = sandbox(env);
  const meta = (id) => JSON.parse(box.read(`.oracle/sessions/${id}/meta.json`));
  const killWorker = async (id) => {
    const { pid } = meta(id).worker;
    process.kill(pid, 'SIGKILL');
    await expect.poll(() => isAlive(pid)).toBe(false);
  };
  onTestFinished(async () => {
    for (const id of box.exists('.oracle/sessions') ? readdirSync(box.path('.oracle/sessions')) : []) {
      try {
        if (/pending|running/.test(meta(id).status) && meta(id).worker.pid !== process.pid) await killWorker(id);
      } catch {
        // Damaged on purpose, or dead already.
      }
    }
  });
  const run = (args, options) => box.startOracle(args, options);
  const json = async (args, options) => JSON.parse((await run([...args, '--json'], options)).stdout);
  return {
    box,
    meta,
    killWorker,
    run,
    json,
    session: async (args, options) => (await json(args, options)).sessions[0],
  };
}

/** A user with every key, all pointed at a stand-in. `handle` may answer a request by returning something. */
export async function consultUser(handle = () => undefined) {
  const { url, requests } = await serve(
    (request, response) => handle(request, response) ?? answerWell(request, response),
  );
  const urls = { OPENAI: `${url}/v1`, OPENROUTER: `${url}/v1`, ANTHROPIC: url, GEMINI: url };
  const env = Object.entries(urls).flatMap(([name, base]) => [
    [`${name}_BASE_URL`, base],
    [`${name}_API_KEY`, KEY],
  ]);
  return {
    ...consultHome(Object.fromEntries(env)),
    url,
    requests,
    posts: () => requests.filter(({ method }) => method === 'POST'),
  };
}

/** A user whose OpenAI run stays in progress until `finish` is called. */
export async function patientUser() {
  let isDone = false;
  const user = await consultUser(({ method }, response) =>
    method === 'GET' && !isDone ? sendJson(response, openAiResponse('in_progress', '')) : undefined,
  );
  const finish = () => {
    isDone = true;
  };
  async function start(...args) {
    const { id } = await user.session(['-p', 'Why?', '--no-wait', ...args]);
    await expect.poll(() => user.meta(id).responseId, { timeout: 20_000 }).toBe('resp_1');
    return id;
  }
  return { ...user, finish, start };
}

/** Gemini, when the answer is longer than one reply. */
export function geminiInTwoParts({ body }, response) {
  const [thought, first, second, end] = geminiEvents();
  const pause = { ...end, candidates: [{ finishReason: 'CONTINUATION', continuationToken: 'bmV4dA==' }] };
  return sendEvents(response, body.continuationToken ? [second, end] : [thought, first, pause]).end();
}

const PAGE = { url: 'https://example.com/a', title: 'A page' };
export const CITED_ANSWER = `${ANSWER}\n## Sources\n\n- [A page](https://example.com/a)\n`;

/** Claude thinks, searches and pauses. Once that turn is sent back, it answers. */
function anthropicSearch({ messages }) {
  const citation = { type: 'web_search_result_location', ...PAGE, cited_text: 'Line 3', encrypted_index: 'aQ==' };
  const cited = [...textBlock(ANSWER), { type: 'citations_delta', citation }];
  if (messages.length > 1) return messageEvents([cited], 'end_turn');
  const caller = { type: 'direct' };
  const found = { type: 'web_search_result', ...PAGE, encrypted_content: 'Yw==', page_age: null };
  const blocks = [
    [
      { type: 'thinking', thinking: '', signature: '' },
      { type: 'thinking_delta', thinking: 'Hmm.' },
      { type: 'signature_delta', signature: 'cw==' },
    ],
    [
      { type: 'server_tool_use', id: 'srvtoolu_1', name: 'web_search', caller, input: {} },
      ...['{"query":', '"why"}'].map((partial_json) => ({ type: 'input_json_delta', partial_json })),
    ],
    [{ type: 'web_search_tool_result', tool_use_id: 'srvtoolu_1', caller, content: [found] }],
  ];
  return messageEvents(blocks, 'pause_turn');
}

/** The three APIs that search, each citing one page. */
export function answerFromWeb({ method, url, body }, response) {
  if (url === '/v1/messages') return sendEvents(response, anthropicSearch(body)).end();
  if (method === 'GET') {
    const done = openAiResponse('completed');
    done.output[1].content[0].annotations = [{ type: 'url_citation', ...PAGE, start_index: 0, end_index: 4 }];
    done.output.unshift({ type: 'web_search_call', id: 'ws_1', status: 'completed', action: { type: 'search' } });
    return sendJson(response, done);
  }
  if (!url.startsWith('/v1beta')) return undefined;
  const events = geminiEvents();
  events.at(-1).candidates[0].groundingMetadata = { groundingChunks: [{ web: { uri: PAGE.url, title: PAGE.title } }] };
  return sendEvents(response, events).end();
}
