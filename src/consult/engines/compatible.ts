import { OracleError } from '../../platform/errors';
import { estimateTokens } from '../bundle/tokens';
import { type Headers, isWhole, readEvents, readWhole } from '../http/request';
import { tokensFor } from '../providers/models';
import type { Run } from '../types';
import { chatContent, providerError, requireStandardMode, stoppedEarly } from './dialects';
import { postInDialect, withoutCaching } from './openai-style';
import { thinkingApart } from './thinking';

// Each server has its own words for how an answer ended.
const FINISHED = 'stop stopped stop_sequence eos eos_token end end_turn complete completed finish finished normal';
const CUT_SHORT = [
  /length|max_|limit|exceed|insufficient|incomplete|repetition/i,
  /filter|safety|sensitive|recitation|block|prohibit|guardrail|refus/i,
  /error|fail|abort|cancel|interrupt|time_?out|tool|function/i,
];

// No tokenizer is twice as thrifty as the estimate on ordinary text, and no context is smaller than this.
const SUSPICIOUS_SHARE = 0.5;
const SMALLEST_CONTEXT = 2048;

interface Text {
  content?: string | { type?: string; text?: string }[] | null;
  refusal?: string | null;
}

interface Counts {
  prompt_tokens?: number;
  completion_tokens?: number;
  total_tokens?: number;
  prompt_tokens_details?: { cached_tokens?: number } | null;
  /** DeepSeek's name for the cached tokens. */
  prompt_cache_hit_tokens?: number;
}

interface Chunk {
  choices?: { delta?: Text; message?: Text; finish_reason?: string | null; error?: unknown }[];
  usage?: Counts | null;
  error?: unknown;
}

const DONE: Chunk = {};

function textOf(content: Text['content']): string {
  if (!Array.isArray(content)) return content ?? '';
  return content.map(({ type = 'text', text = '' }) => (/^(output_)?text$/.test(type) ? text : '')).join('');
}

function count(run: Run, usage: Counts): void {
  const { prompt_tokens: read, completion_tokens: written, total_tokens: total } = usage;
  // xAI bills thinking as output, but counts it only in the total.
  const outputTokens = Math.max(written ?? 0, read && total ? total - read : 0);
  const cachedInputTokens = usage.prompt_tokens_details?.cached_tokens ?? usage.prompt_cache_hit_tokens;
  run.count({ inputTokens: read ?? 0, outputTokens, cachedInputTokens });
  const estimate = tokensFor(run.target.model, estimateTokens(run.text));
  if (read && estimate > SMALLEST_CONTEXT && read < estimate * SUSPICIOUS_SHARE)
    run.note(
      `The server read ${read} tokens of an estimated ${estimate}, so it may have cut the prompt. Raise its context size (in Ollama, OLLAMA_CONTEXT_LENGTH), or send less.`,
    );
}

/** Chat Completions, as OpenRouter and local servers speak it. */
export async function askCompatible(run: Run, baseUrl: string, headers: Headers): Promise<void> {
  requireStandardMode(run, 'Chat Completions');
  const { maxOutput, reasoningEffort, system, search } = run.settings;
  if (search)
    throw new OracleError(
      'provider',
      '--search needs the Responses API, and this server offers only Chat Completions, so the model was not asked. Leave the option out, or use another server.',
    );
  const reply = await postInDialect(run, `${baseUrl}/chat/completions`, headers, {
    model: run.target.model,
    messages: [...(system ? [{ role: 'system', content: system }] : []), { role: 'user', content: chatContent(run) }],
    stream: true,
    stream_options: { include_usage: true },
    max_tokens: maxOutput,
    reasoning_effort: reasoningEffort,
    ...withoutCaching(run),
  });
  const chunks = isWhole(reply) ? [await readWhole<Chunk>(reply), DONE] : readEvents(reply, run.signal, DONE);
  let reason: string | undefined;
  let usage: Chunk['usage'];
  let refusal = '';
  const writer = thinkingApart(run);
  try {
    for await (const chunk of chunks) {
      if (chunk === DONE) {
        reason ??= (usage?.completion_tokens ?? 0) >= (maxOutput ?? Infinity) ? 'length' : 'stop';
        break;
      }
      const [choice] = chunk.choices ?? [];
      if (chunk.error || choice?.error) throw providerError(chunk.error || choice?.error);
      const message = choice?.delta ?? choice?.message;
      const text = textOf(message?.content);
      if (text) writer.write(text);
      refusal += message?.refusal ?? '';
      reason = choice?.finish_reason || reason;
      usage = chunk.usage ?? usage;
    }
  } finally {
    writer.end();
  }
  if (usage) count(run, usage);
  if (refusal) throw stoppedEarly('refusal', refusal);
  if (!reason || CUT_SHORT.some((words) => words.test(reason))) throw stoppedEarly(reason);
  if (!FINISHED.split(' ').includes(reason.toLowerCase()))
    run.note(`The server ended the answer with ${JSON.stringify(reason)}. Check that it is whole.`);
}
