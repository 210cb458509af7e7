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

interface Candidate extends Ending {
  content?: { parts?: { text?: string; thought?: boolean }[] };
  groundingMetadata?: { groundingChunks?: { web?: { uri?: string; title?: string } }[] };
}

interface Chunk {
  candidates?: Candidate[];
  promptFeedback?: { blockReason?: string };
  usageMetadata?: Counts;
  error?: { message?: string };
}

interface Part extends Ending {
  counts?: Counts;
  error?: unknown;
}

/** Text that came after a checkpoint. A resumed stream writes it anew, so it waits until it is known to stand. */
interface Tail {
  text: string;
}

/** Reads the reply to one request, which may be only a part of the answer. */
async function readPart(run: Run, reply: Reply, tail: Tail): Promise<Part> {
  const part: Part = {};
  for await (const chunk of readEvents<Chunk>(reply, run.signal)) {
    if (chunk.error) return { ...part, error: chunk.error };
    if (chunk.promptFeedback?.blockReason)
      throw providerError(`the prompt was blocked (${chunk.promptFeedback.blockReason})`);
    const [{ content, groundingMetadata, ...ending } = {}] = chunk.candidates ?? [];
    run.cite((groundingMetadata?.groundingChunks ?? []).map(({ web }) => ({ url: web?.uri, title: web?.title })));
    const text = (content?.parts ?? []).map((piece) => (piece.thought ? '' : (piece.text ?? ''))).join('');
    if (part.continuationToken) {
      tail.text += text;
      if (ending.continuationToken || ending.finishReason) flush(run, tail);
    } else if (text || ending.continuationToken) {
      // This takes the place of what a broken stream left.
      tail.text = text;
      flush(run, tail);
    }
    Object.assign(part, ending, { counts: chunk.usageMetadata ?? part.counts });
  }
  return part;
}

function flush(run: Run, tail: Tail): void {
  const { text } = tail;
  tail.text = '';
  if (text) run.append(text);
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
  const { maxOutput, reasoningEffort: effort, system, search } = run.settings;
  const body = {
    contents: [{ role: 'user', parts: geminiParts(run) }],
    ...(system && { systemInstruction: { role: 'user', parts: [{ text: system }] } }),
    ...(search && { tools: [{ googleSearch: {} }] }),
    generationConfig: { maxOutputTokens: maxOutput, thinkingConfig: effort && { thinkingLevel: effort.toUpperCase() } },
  };
  // Version 3 of the SDK defaults to v1, with the same body. Gateways and earlier SDKs use v1beta.
  const url = `${baseUrl.replace(/\/v1beta$/, '')}/v1beta/models/${encodeURIComponent(run.target.model)}:streamGenerateContent?alt=sse`;
  const usedTokens = new Set<string>();
  let continuationToken: string | undefined;
  let usage: Usage | undefined;
  const tail: Tail = { text: '' };
  try {
    for (;;) {
      const part = await readPart(run, await post(run, url, headers, { ...body, continuationToken }), tail);
      if (part.counts) {
        usage = plus(usage, part.counts);
        run.count(usage);
      }
      if (part.finishReason === 'STOP' && !part.error) return;
      continuationToken = part.continuationToken;
      const isResumable = !part.finishReason || part.finishReason === 'CONTINUATION';
      // A token that comes back again would buy the same part twice.
      if (!isResumable || !continuationToken || usedTokens.has(continuationToken))
        throw part.error ? providerError(part.error) : stoppedEarly(part.finishReason, part.finishMessage);
      if (usage && maxOutput && usage.outputTokens >= maxOutput) throw stoppedEarly('MAX_TOKENS');
      usedTokens.add(continuationToken);
      const cause = part.finishReason ? 'The answer is longer than one reply' : 'The stream broke after a checkpoint';
      run.note(`${cause}, so Gemini is asked for the rest.`);
    }
  } finally {
    flush(run, tail);
  }
}
