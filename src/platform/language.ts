export const LANGS = ['zh', 'en'] as const;
export type Lang = (typeof LANGS)[number];

// Narrower than \p{Script=Han} on purpose: lib.sh matches the same ranges as UTF-8 bytes.
const CHINESE = /[\u3007\u3400-\u4dbf\u4e00-\u9fff\uf900-\ufaff\u{20000}-\u{32fff}]/u;

export function langOfText(text: string): Lang {
  return CHINESE.test(text) ? 'zh' : 'en';
}

/** Reads `zh` and `en`, also as zh-CN, en_US.UTF-8 or zh-Hant. */
export function parseLang(text: string | undefined): Lang | undefined {
  return /^(zh|en)([-_](han[st].*|[a-z]{2}([.@].*)?))?$/.exec(text?.trim().toLowerCase() ?? '')?.[1] as
    | Lang
    | undefined;
}

export type Script = 'simplified' | 'traditional';

/** The script that a name such as zh_TW or zh-Hans asks for. A bare `zh` asks for none. */
export function parseScript(text: string | undefined): Script | undefined {
  const region = /^zh[-_]([a-z]+)/.exec(text?.trim().toLowerCase() ?? '')?.[1];
  return region === undefined ? undefined : ['hant', 'tw', 'hk', 'mo'].includes(region) ? 'traditional' : 'simplified';
}

/** `phrases` turns Chinese messages into traditional ones. */
export interface Voice {
  lang: Lang;
  phrases?: Record<string, string>;
}

let chooseVoice: () => Voice = () => ({ lang: 'en' });

/** Sets the language of all messages. It is asked for only when one is needed, which a draw seldom does. */
export function speak(choose: () => Voice): void {
  let chosen: Voice | undefined;
  chooseVoice = () => {
    // A failure while choosing has a message of its own.
    if (!chosen) {
      chosen = { lang: 'en' };
      chosen = choose();
    }
    return chosen;
  };
}

function textsIn(value: unknown): string[] {
  if (typeof value === 'string') return value ? [value] : [];
  return typeof value === 'object' && value ? Object.values(value).flatMap(textsIn) : [];
}

/** Replaces our own phrases, the longest first. What came in with `values`, such as a user's line, stays as it is. */
export function rephrase(text: string, phrases: Record<string, string>, values: unknown[]): string {
  const kept = textsIn(values).filter((value) => /\P{ASCII}/u.test(value));
  const swaps = [...kept.map((value) => [value, value] as const), ...Object.entries(phrases)]
    .filter(([from]) => text.includes(from))
    .sort(([a], [b]) => b.length - a.length);
  let result = '';
  for (let at = 0; at < text.length; ) {
    const [from, to] = swaps.find(([phrase]) => text.startsWith(phrase, at)) ?? [text.charAt(at)];
    result += to ?? from;
    at += from.length;
  }
  return result;
}

export function message<Values extends unknown[] = []>(
  en: (...values: Values) => string,
  zh: (...values: NoInfer<Values>) => string,
): (...values: Values) => string {
  return (...values) => {
    const { lang, phrases } = chooseVoice();
    if (lang === 'en') return en(...values);
    return phrases ? rephrase(zh(...values), phrases, values) : zh(...values);
  };
}
