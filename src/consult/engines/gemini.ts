import { type Headers, post, type Reply, readEvents } from '../http/request';
import type { Run, Usage } from '../types';
import { geminiParts, providerError, requireStandardMode, stoppedEarly } from './dialects';

interface Ending {
  finishReason?: string;
  finishMessage?: string;
  continuationToken?: string;
}

interface Counts {
  promptTokenCount?: number;
  cachedContentTokenCount?: number;
  candidatesTokenCount?: number;
  thoughtsTokenCount?: number;
}

interface Chunk {
  candidates?: (Ending & { content?: { parts?: { text?: string; thought?: boolean }[] } })[];
  promptFeedback?: { blockReason?: string };
  usageMetadata?: Counts;
  error?: { message?: string };
}

/** Reads the reply to one request, which may be only a part of the answer. */
async function readPart(run: Run, reply: Reply): Promise<Ending & { counts?: Counts }> {
  const part: Ending & { counts?: Counts } = {};
  for await (const chunk of readEvents<Chunk>(reply, run.signal)) {
    if (chunk.error) throw providerError(chunk.error);
    if (chunk.promptFeedback?.blockReason)
      throw providerError(`the prompt was blocked (${chunk.promptFeedback.blockReason})`);
    const [{ content, ...ending } = {}] = chunk.candidates ?? [];
    for (const { text, thought } of content?.parts ?? []) if (text && !thought) run.append(text);
    Object.assign(part, ending, { counts: chunk.usageMetadata ?? part.counts });
  }
  return part;
}

function plus(usage: Usage | undefined, counts: Counts): Usage {
  const { inputTokens = 0, outputTokens = 0, cachedInputTokens: cached } = usage ?? {};
  const { promptTokenCount = 0, candidatesTokenCount = 0, thoughtsTokenCount = 0, cachedContentTokenCount } = counts;
  return {
    inputTokens: inputTokens + promptTokenCount,
    outputTokens: outputTokens + candidatesTokenCount + thoughtsTokenCount,
    cachedInputTokens: cachedContentTokenCount === undefined ? cached : (cached ?? 0) + cachedContentTokenCount,
  };
}

export async function askGemini(run: Run, baseUrl: string, headers: Headers): Promise<void> {
  requireStandardMode(run, 'the Gemini API');
  const { maxOutput, reasoningEffort: effort } = run.settings;
  const body = {
    contents: [{ role: 'user', parts: geminiParts(run) }],
    generationConfig: { maxOutputTokens: maxOutput, thinkingConfig: effort && { thinkingLevel: effort.toUpperCase() } },
  };
  // Version 3 of the SDK defaults to v1, with the same body. Gateways and earlier SDKs use v1beta.
  const url = `${baseUrl.replace(/\/v1beta$/, '')}/v1beta/models/${encodeURIComponent(run.target.model)}:streamGenerateContent?alt=sse`;
  const usedTokens = new Set<string>();
  let continuationToken: string | undefined;
  let usage: Usage | undefined;
  for (;;) {
    const part = await readPart(run, await post(run, url, headers, { ...body, continuationToken }));
    if (part.counts) {
      usage = plus(usage, part.counts);
      run.count(usage);
    }
    if (part.finishReason === 'STOP') return;
    continuationToken = part.continuationToken;
    // A token that comes back again would buy the same part twice.
    if (part.finishReason !== 'CONTINUATION' || !continuationToken || usedTokens.has(continuationToken))
      throw stoppedEarly(part.finishReason, part.finishMessage);
    if (usage && maxOutput && usage.outputTokens >= maxOutput) throw stoppedEarly('MAX_TOKENS');
    usedTokens.add(continuationToken);
    run.note('The answer is longer than one reply, so Gemini is asked for the rest.');
  }
}
