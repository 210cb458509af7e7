import { formatSystem } from '../bundle/format';
import type { Headers } from '../http/request';
import { authHeaders } from '../providers/keys';
import type { Protocol, Run } from '../types';
import { askAnthropic } from './anthropic';
import { askBrowser } from './browser';
import { askCompatible } from './compatible';
import { inWholeCharacters } from './dialects';
import { askGemini } from './gemini';
import { askOpenAi, askWithMode } from './openai';
import { askRemote } from './remote/client';
import { tokenFor } from './remote/protocol';

const APIS: Record<Protocol, (run: Run, baseUrl: string, headers: Headers) => Promise<void>> = {
  openai: askOpenAi,
  anthropic: askAnthropic,
  gemini: askGemini,
  compatible: (run, ...server) => (run.settings.reasoningMode === 'pro' ? askWithMode : askCompatible)(run, ...server),
};

/** A chat site has no system role. A conversation that goes on has the system text already, with its earlier turns. */
export function withSystemInText(run: Run): Run {
  const { text, settings, continues } = run;
  const head = formatSystem(settings.system);
  return {
    ...run,
    text: head + text,
    continues: continues && { ...continues, characters: head.length + continues.characters },
  };
}

export async function ask(run: Run): Promise<void> {
  const { target, context } = run;
  const { env } = context;
  if (target.engine === 'paste') throw new Error('A pasted session has no worker.');
  if (target.engine === 'api') {
    const { protocol, baseUrl } = target.endpoint;
    await APIS[protocol]({ ...run, append: inWholeCharacters(run.append) }, baseUrl, authHeaders(target.endpoint, env));
  } else if (target.remoteUrl) {
    await askRemote(withSystemInText(run), target.remoteUrl, tokenFor(target.remoteUrl, context.config.browser, env));
  } else {
    await askBrowser(withSystemInText(run), target.cookiesFile);
  }
}
