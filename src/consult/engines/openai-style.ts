// What requests to the Responses API and to Chat Completions share.
import { type Headers, HttpError, post, type Reply } from '../http/request';
import { chargesForCaching } from '../providers/models';
import type { Run } from '../types';

type Body = Record<string, unknown>;

/** One consult never reads the cache that it would pay to write. Explicit mode with no breakpoint writes none. */
export function withoutCaching({ target }: Run): Body {
  return chargesForCaching(target.model) ? { prompt_cache_options: { mode: 'explicit' } } : {};
}

/** The same request in the server's dialect, if it was turned down for a field that can be spelled otherwise. */
function reworded(body: Body, error: unknown): Body | undefined {
  if (!(error instanceof HttpError) || ![400, 422].includes(error.status)) return undefined;
  if (body.stream_options && /stream_options|include_usage/.test(error.body))
    return { ...body, stream_options: undefined };
  if (body.prompt_cache_options && /prompt_cache_options/.test(error.body))
    return { ...body, prompt_cache_options: undefined };
  const wantsNewName =
    /max_completion_tokens/.test(error.body) && /support|instead|deprecated|\buse\b/i.test(error.body);
  if (body.max_tokens && wantsNewName)
    return { ...body, max_tokens: undefined, max_completion_tokens: body.max_tokens };
  return undefined;
}

export async function postInDialect(
  run: Run,
  url: string,
  headers: Headers,
  body: Body,
  signal?: AbortSignal,
): Promise<Reply> {
  try {
    return await post(run, url, headers, body, signal);
  } catch (error) {
    const next = reworded(body, error);
    if (!next) throw error;
    return postInDialect(run, url, headers, next, signal);
  }
}
