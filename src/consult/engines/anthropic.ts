import {
  type Headers,
  HttpError,
  isWhole,
  type Reply,
  readEvents,
  readWhole,
  send,
  withRetries,
} from '../http/request';
import { modelFacts } from '../providers/models';
import type { Run, Usage } from '../types';
import { anthropicContent, providerError, requireStandardMode, stoppedEarly } from './dialects';

// For a model whose own limit is not known. The field is required, and it includes the model's thinking.
const DEFAULT_MAX_TOKENS = 64_000;

// The SDK now sends 2026-10-21, with the same events. Gateways and compatible servers know this one, with `x-api-key`.
const API_VERSION = '2023-06-01';

const OVERLOADED = 529;

interface Counts {
  input_tokens?: number | null;
  cache_creation_input_tokens?: number | null;
  cache_read_input_tokens?: number | null;
  output_tokens?: number;
}

interface Ending {
  stop_reason?: string | null;
  stop_details?: { category?: string | null; explanation?: string | null } | null;
}

interface Event {
  type: string;
  message?: { usage?: Counts };
  delta?: Ending & { type?: string; text?: string };
  usage?: Counts;
  error?: { type?: string; message?: string };
}

interface Message extends Ending {
  content?: { text?: string }[];
  usage?: Counts;
}

function asEvents({ content = [], stop_reason, stop_details, usage }: Message): Event[] {
  const delta = { type: 'text_delta', text: content.map(({ text }) => text ?? '').join(''), stop_reason, stop_details };
  return [{ type: 'message_stop', message: { usage }, delta, usage }];
}

/** The counts at the end replace those at the start. Unlike the others, this API leaves cached tokens out of the input. */
function usageOf(start: Counts | undefined, end: Counts): Usage {
  const latest = (name: keyof Counts): number | undefined => end[name] ?? start?.[name] ?? undefined;
  const cachedInputTokens = latest('cache_read_input_tokens');
  const uncached = (latest('input_tokens') ?? 0) + (latest('cache_creation_input_tokens') ?? 0);
  return { inputTokens: uncached + (cachedInputTokens ?? 0), outputTokens: end.output_tokens ?? 0, cachedInputTokens };
}

export async function askAnthropic(run: Run, baseUrl: string, headers: Headers): Promise<void> {
  requireStandardMode(run, 'the Messages API');
  const { maxOutput, reasoningEffort: effort } = run.settings;
  const body = {
    model: run.target.model,
    max_tokens: maxOutput ?? modelFacts(run.target.model)?.maxOutputTokens ?? DEFAULT_MAX_TOKENS,
    messages: [{ role: 'user', content: anthropicContent(run) }],
    stream: true,
    ...(effort && { thinking: { type: 'adaptive' }, output_config: { effort } }),
  };
  const url = `${baseUrl.replace(/\/v1$/, '')}/v1/messages`;
  const versioned = { ...headers, 'anthropic-version': API_VERSION };
  await withRetries(run, url, async () => readMessage(run, await send(url, versioned, body, run.signal)));
}

async function readMessage(run: Run, reply: Reply): Promise<void> {
  // Thinking is billed like text, so any block counts.
  let hasBegun = false;
  let start: Counts | undefined;
  let ending: Ending = {};
  for await (const event of isWhole(reply) ? asEvents(await readWhole(reply)) : readEvents<Event>(reply, run.signal)) {
    hasBegun ||= /^content_block/.test(event.type);
    if (event.error?.type === 'overloaded_error' && !hasBegun)
      throw new HttpError(OVERLOADED, '', undefined, providerError(event.error).message);
    if (event.type === 'error') throw providerError(event.error);
    if (event.delta?.type === 'text_delta') run.append(event.delta.text ?? '');
    start = event.message?.usage ?? start;
    if (event.delta?.stop_reason) ending = event.delta;
    if (event.usage) run.count(usageOf(start, event.usage));
    if (event.type !== 'message_stop') continue;
    const { stop_reason: reason, stop_details: details } = ending;
    if (reason === 'end_turn' || reason === 'stop_sequence') return;
    throw stoppedEarly(reason, [details?.category, details?.explanation].filter(Boolean).join(', '));
  }
  throw stoppedEarly(undefined);
}
