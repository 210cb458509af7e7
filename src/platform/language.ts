export const LANGS = ['zh', 'en'] as const;
export type Lang = (typeof LANGS)[number];

// Narrower than \p{Script=Han} on purpose: lib.sh matches the same ranges as UTF-8 bytes.
const CHINESE = /[\u3007\u3400-\u4dbf\u4e00-\u9fff\uf900-\ufaff\u{20000}-\u{32fff}]/u;

export function langOfText(text: string): Lang {
  return CHINESE.test(text) ? 'zh' : 'en';
}

export function parseLang(text: string | undefined): Lang | undefined {
  const name = text?.trim().toLowerCase();
  return name === 'zh' || name === 'en' ? name : undefined;
}
