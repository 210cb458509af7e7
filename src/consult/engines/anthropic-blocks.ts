// A streamed message of Anthropic's, put together again: a paused turn goes on only if it is sent back as it came.
import type { Source } from '../types';

export interface Block {
  type?: string;
  text?: string;
  thinking?: string;
  signature?: string;
  citations?: Source[] | null;
  /** The tool's `input`, while it is still arriving. */
  partial_json?: string;
}

export interface Delta extends Omit<Block, 'citations'> {
  citation?: Source;
}

export function withDelta(block: Block, delta: Delta): Block {
  const grown = { ...block };
  for (const name of ['text', 'thinking', 'signature', 'partial_json'] as const)
    if (delta[name]) grown[name] = (block[name] ?? '') + delta[name];
  if (delta.citation) grown.citations = [...(block.citations ?? []), delta.citation];
  return grown;
}

export function asSentBack({ partial_json: input, ...block }: Block): object {
  return input ? { ...block, input: JSON.parse(input) } : block;
}
