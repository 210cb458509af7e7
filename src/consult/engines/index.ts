import { consultHome, loadConfig } from '../config';
import { keyFrom, type Protocol } from '../providers';
import { askRemote } from '../remote/client';
import { tokenFor } from '../remote/link';
import { askAnthropic } from './anthropic';
import { askBrowser } from './browser';
import { askCompatible } from './compatible';
import type { Run } from './engine';
import { askGemini } from './gemini';
import { askOpenAi } from './openai';

const APIS: Record<Protocol, (run: Run, baseUrl: string, key: string | undefined) => Promise<void>> = {
  openai: askOpenAi,
  anthropic: askAnthropic,
  gemini: askGemini,
  compatible: askCompatible,
};

export async function ask(run: Run): Promise<void> {
  const { target, env } = run;
  if (target.engine === 'api') {
    const { protocol, baseUrl, keyName } = target.endpoint;
    await APIS[protocol](run, baseUrl, keyFrom(env, keyName));
  } else if (target.remoteUrl) {
    await askRemote(run, target.remoteUrl, tokenFor(target.remoteUrl, loadConfig(consultHome(env)).browser, env));
  } else {
    await askBrowser(run, target.cookiesFile);
  }
}
