import { type Lang, langOfText, parseLang, parseScript, type Script } from '../platform/language';
import type { Settings } from './settings';

export type Rung = 'forced' | 'question' | 'conversation' | 'system';

export interface LadderInput {
  /** Everything the user typed that is not an option: a language, a question or nothing. */
  argument?: string;
  /** As typed, since it may name a script too. */
  lang?: string;
  saved?: Lang;
  conversation?: string;
  savedScript?: Script | 'auto';
  env: NodeJS.ProcessEnv;
}

export interface LadderResult {
  lang: Lang;
  script: Script;
  rung: Rung;
  question?: string;
}

/** Apple's numbers for the two Chinese scripts. */
const MAC_LOCALES: Record<number, string> = { 2: 'zh_TW', 25: 'zh_CN' };

function desktopLocale(): string | undefined {
  if (process.platform === 'win32') return Intl.DateTimeFormat().resolvedOptions().locale;
  // macOS gives every process USER:SCRIPT:REGION for the primary language, so no program need be asked.
  return MAC_LOCALES[Number(process.env.__CF_USER_TEXT_ENCODING?.split(':')[1])];
}

function systemLocale(env: NodeJS.ProcessEnv, otherwise: () => string | undefined = desktopLocale): string | undefined {
  const named = [env.LC_ALL, env.LC_MESSAGES, env.LANG].find(
    (locale) => locale && locale !== 'C' && locale !== 'POSIX' && !locale.startsWith('C.'),
  );
  return named ?? otherwise();
}

export function systemLang(env: NodeJS.ProcessEnv, otherwise?: () => string | undefined): Lang {
  return systemLocale(env, otherwise)?.toLowerCase().startsWith('zh') ? 'zh' : 'en';
}

function pickScript({ argument, lang, savedScript, conversation, env }: LadderInput): Script {
  const typed = (parseLang(argument) && parseScript(argument)) ?? parseScript(lang);
  const saved = savedScript === 'auto' ? undefined : savedScript;
  return (
    typed ??
    saved ??
    parseScript(env.ORACLE_LANG) ??
    parseScript(conversation) ??
    parseScript(systemLocale(env)) ??
    'simplified'
  );
}

function pickLang({ argument, lang, saved, conversation, env }: LadderInput): Omit<LadderResult, 'script'> {
  const named = parseLang(argument);
  const question = named ? undefined : argument || undefined;
  const forced = named ?? parseLang(lang) ?? parseLang(env.ORACLE_LANG) ?? saved;
  if (forced) return { lang: forced, rung: 'forced', question };
  if (question) return { lang: langOfText(question), rung: 'question', question };
  const spoken = parseLang(conversation);
  return spoken ? { lang: spoken, rung: 'conversation' } : { lang: systemLang(env), rung: 'system' };
}

/** Picks the bank, never the line. The first rung that matches wins. */
export function walkLadder(input: LadderInput): LadderResult {
  const result = pickLang(input);
  return { ...result, script: result.lang === 'zh' ? pickScript(input) : 'simplified' };
}

/** The ladder's part of the settings. */
export function savedLanguage({ lang, script }: Settings): Pick<LadderInput, 'saved' | 'savedScript'> {
  return { saved: parseLang(lang), savedScript: script };
}
