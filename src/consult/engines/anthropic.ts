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
import { asSentBack, type Block, type Delta, withDelta } from './anthropic-blocks';
import { anthropicContent, providerError, requireStandardMode, stoppedEarly } from './dialects';

// For a model whose own limit is not known. The field is required, and it includes the model's thinking.
const DEFAULT_MAX_TOKENS = 64_000;

// The SDK now sends 2026-10-21, with the same events. Gateways and compatible servers know this one, with `x-api-key`.
const API_VERSION = '2023-06-01';

const OVERLOADED = 529;

// Later versions filter the results by running code, which not every model can.
const SEARCH_TOOL = { type: 'web_search_20250305', name: 'web_search' };
/** Each pause has the whole prompt paid for again. */
const MOST_PAUSES = 5;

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
  content_block?: Block;
  delta?: Ending & Delta;
  usage?: Counts;
  error?: { type?: string; message?: string };
}

interface Message extends Ending {
  content?: Block[];
  usage?: Counts;
}

/** The reply to one request, which is only a part of the answer if the turn was paused. */
interface Part extends Ending {
  blocks: Block[];
  usage?: Usage;
}

function asEvents({ content = [], stop_reason, stop_details, usage }: Message): Event[] {
  const blocks = content.map((block) => ({ type: 'content_block_start', content_block: block }));
  return [...blocks, { type: 'message_stop', message: { usage }, delta: { stop_reason, stop_details }, usage }];
}

/** The counts at the end replace those at the start. Unlike the others, this API leaves cached tokens out of the input. */
function usageOf(start: Counts | undefined, end: Counts): Usage {
  const latest = (name: keyof Counts): number | undefined => end[name] ?? start?.[name] ?? undefined;
  const cachedInputTokens = latest('cache_read_input_tokens');
  const uncached = (latest('input_tokens') ?? 0) + (latest('cache_creation_input_tokens') ?? 0);
  return { inputTokens: uncached + (cachedInputTokens ?? 0), outputTokens: end.output_tokens ?? 0, cachedInputTokens };
}

function plus(earlier: Usage | undefined, usage: Usage): Usage {
  if (!earlier) return usage;
  const sum = (name: keyof Usage): number => (earlier[name] ?? 0) + (usage[name] ?? 0);
  return {
    inputTokens: sum('inputTokens'),
    outputTokens: sum('outputTokens'),
    cachedInputTokens: sum('cachedInputTokens'),
  };
}

export async function askAnthropic(run: Run, baseUrl: string, headers: Headers): Promise<void> {
  requireStandardMode(run, 'the Messages API');
  const { maxOutput, reasoningEffort: effort, system, search } = run.settings;
  const url = `${baseUrl.replace(/\/v1$/, '')}/v1/messages`;
  const versioned = { ...headers, 'anthropic-version': API_VERSION };
  const messages: object[] = [{ role: 'user', content: anthropicContent(run) }];
  let spent: Usage | undefined;
  for (let pauses = 0; ; pauses++) {
    const left = maxOutput && maxOutput - (spent?.outputTokens ?? 0);
    if (left !== undefined && left <= 0) throw stoppedEarly('max_tokens');
    const body = {
      model: run.target.model,
      max_tokens: left ?? modelFacts(run.target.model)?.maxOutputTokens ?? DEFAULT_MAX_TOKENS,
      system,
      messages,
      stream: true,
      ...(search && { tools: [SEARCH_TOOL] }),
      ...(effort && { thinking: { type: 'adaptive' }, output_config: { effort } }),
    };
    const part = await withRetries(run, url, async () =>
      readPart(run, await send(url, versioned, body, run.signal), spent),
    );
    const { stop_reason: reason, stop_details: details, blocks } = part;
    run.cite(blocks.flatMap(({ citations }) => citations ?? []));
    if (reason === 'end_turn' || reason === 'stop_sequence') return;
    if (reason !== 'pause_turn' || !search || pauses === MOST_PAUSES)
      throw stoppedEarly(reason, [details?.category, details?.explanation].filter(Boolean).join(', '));
    spent = part.usage;
    messages.push({ role: 'assistant', content: blocks.map(asSentBack) });
    run.note('The search paused, so Claude is asked to go on. The prompt is paid for again.');
  }
}

/** `spent` is what the earlier parts used, and the part's `usage` includes it. */
async function readPart(run: Run, reply: Reply, spent: Usage | undefined): Promise<Part> {
  const part: Part = { blocks: [], usage: spent };
  const { blocks } = part;
  // Thinking is billed like text, so any block counts.
  let hasBegun = false;
  let start: Counts | undefined;
  for await (const event of isWhole(reply) ? asEvents(await readWhole(reply)) : readEvents<Event>(reply, run.signal)) {
    const { content_block: block, delta } = event;
    hasBegun ||= /^content_block/.test(event.type);
    if (event.error?.type === 'overloaded_error' && !hasBegun)
      throw new HttpError(OVERLOADED, '', undefined, providerError(event.error).message);
    if (event.type === 'error') throw providerError(event.error);
    // What is said before a search must not run into what is said after it.
    if (block?.type === 'server_tool_use' && blocks.at(-1)?.text) run.append('\n\n');
    if (block) blocks.push(block);
    if (block?.text) run.append(block.text);
    if (delta?.type === 'text_delta') run.append(delta.text ?? '');
    if (delta && event.type === 'content_block_delta') blocks.push(withDelta(blocks.pop() ?? {}, delta));
    if (delta?.stop_reason) Object.assign(part, { stop_reason: delta.stop_reason, stop_details: delta.stop_details });
    start = event.message?.usage ?? start;
    if (event.usage) {
      part.usage = plus(spent, usageOf(start, event.usage));
      run.count(part.usage);
    }
    if (event.type === 'message_stop') return part;
  }
  throw stoppedEarly(undefined);
}
