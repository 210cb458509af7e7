import { type Lang, langOfText, parseLang } from '../platform/language';

export type Rung = 'forced' | 'question' | 'conversation' | 'system';

export interface LadderInput {
  /** Everything the user typed that is not an option: a language, a question or nothing. */
  argument?: string;
  lang?: Lang;
  saved?: Lang;
  conversation?: Lang;
  env: NodeJS.ProcessEnv;
}

export interface LadderResult {
  lang: Lang;
  rung: Rung;
  question?: string;
}

function windowsLocale(): string | undefined {
  return process.platform === 'win32' ? Intl.DateTimeFormat().resolvedOptions().locale : undefined;
}

export function systemLang(env: NodeJS.ProcessEnv, otherwise: () => string | undefined = windowsLocale): Lang {
  const named = [env.LC_ALL, env.LC_MESSAGES, env.LANG].find(
    (locale) => locale && locale !== 'C' && locale !== 'POSIX' && !locale.startsWith('C.'),
  );
  return (named ?? otherwise())?.toLowerCase().startsWith('zh') ? 'zh' : 'en';
}

/** Picks the bank, never the line. The first rung that matches wins. */
export function walkLadder({ argument, lang, saved, conversation, env }: LadderInput): LadderResult {
  const named = parseLang(argument);
  const question = named ? undefined : argument || undefined;
  const forced = named ?? lang ?? parseLang(env.ORACLE_LANG) ?? saved;
  if (forced) return { lang: forced, rung: 'forced', question };
  if (question) return { lang: langOfText(question), rung: 'question', question };
  if (conversation) return { lang: conversation, rung: 'conversation' };
  return { lang: systemLang(env), rung: 'system' };
}
