import { existsSync } from 'node:fs';
import { drawText } from '../fortune/messages';
import { langOfText, parseLang } from '../platform/language';
import { editDistance, toSafeLine } from '../platform/text';
import type { CommandWords } from './route';

/** What to run, and what people type for it, in lower case. Only the whole of what was typed counts. */
export const HINTS: Readonly<Record<string, string>> = {
  '--today': 'today,daily,今天,今日,每日',
  '--help': 'help,usage,commands,man,帮助,幫助,说明,說明,用法',
  '--version': 'version,ver,版本',
  zh: 'cn,chinese,mandarin,simplified,中文,汉语,简体,简体中文,簡體',
  'zh-TW': 'tw,hk,traditional,漢語,繁体,繁體,繁体中文,繁體中文,正體',
  en: 'eng,english,英文,英语,英語',
  config: 'settings,setting,configure,options,preferences,lang,language,设置,設置,设定,設定,配置,语言,語言',
  'config greeting off': 'off,quiet,stop,disable,mute,silent,silence,turn off,greeting off,关闭,關閉,停止,静音,靜音',
  'config greeting always': 'on,enable,unmute,turn on,greeting on,开启,開啟,启用,啟用',
  install: 'setup,set up,安装,安裝',
  'install hook': 'hook,hooks,git,hook install,add hook,钩子,鉤子',
  'install bash': 'bash',
  'install zsh': 'zsh',
  'install fish': 'fish',
  'install powershell': 'powershell,pwsh',
  'install nushell': 'nushell,nu',
  uninstall: 'remove,delete,卸载,卸載,移除,解除安裝',
  'uninstall hook': 'remove hook,hook uninstall,hook remove',
  doctor: 'check,diagnose,检查,檢查,诊断,診斷',
  'answers list': 'list,ls,列表',
  'akinator play': 'play,game,游戏,遊戲',
};

/** No command does this, so these get a sentence. */
const UPDATE = 'update,upgrade,self-update,更新,升级,升級';
const NEEDS_NOTHING_MORE = ['list', 'packs', 'hidden'];
const OPENS_QUESTION = /^(should|shall|will|would|can|could|do|does|is|am|are|what|when|where|who|why|how)$/i;
/** What some shell would not take as text between double quotes. */
const UNQUOTABLE = /["“”„$`\\!%]/;

const isAmong = (phrases: string, phrase: string): boolean => phrases.split(',').includes(phrase);
const listedFor = (phrase: string): string | undefined =>
  Object.entries(HINTS).find(([, phrases]) => isAmong(phrases, phrase))?.[0];

/** A language before a question. `en route to Rome?` and `chinese or thai?` are only questions. */
function meantLanguage([first = '', ...rest]: readonly string[]): string | undefined {
  const tag = listedFor(first.toLowerCase()) ?? first;
  const lang = parseLang(tag);
  if (!lang || rest.length === 0) return undefined;
  const question = rest.join(' ');
  const standsAlone = /\s/.test(rest[0] ?? '') || OPENS_QUESTION.test(rest[0] ?? '');
  const isTag = tag === first && (lang === 'zh' || langOfText(question) === 'zh');
  if (!standsAlone && !isTag) return undefined;
  const quoted = UNQUOTABLE.test(question) || question.startsWith('-') ? '…' : question;
  return `oracle --lang ${tag} "${quoted}"`;
}

function meantCommand([first = '', ...rest]: readonly string[], commands: CommandWords): string | undefined {
  const word = first.toLowerCase();
  if (/[?？]\s*$/.test(rest.at(-1) ?? first)) return undefined;
  if (commands.answers?.includes(word))
    return `oracle answers ${word}${rest.length > 0 || !NEEDS_NOTHING_MORE.includes(word) ? ' …' : ''}`;
  if (rest.length > 2) return undefined;
  const isNear = (name: string): boolean =>
    name === word || (name.length > 4 && editDistance(word, name) <= (name.length > 7 ? 2 : 1));
  const command = Object.keys(commands).find(isNear);
  return command && ['oracle', command, ...rest].join(' ');
}

/** What some words, taken as a question, were probably meant to be. */
export function hintFor(words: readonly string[], commands: CommandWords): string | undefined {
  if (words.length === 0) return undefined;
  const phrase = words.join(' ').trim().toLowerCase();
  if (isAmong(UPDATE, phrase)) return drawText.howToUpdate();
  const listed = listedFor(phrase);
  const meant = listed ? `oracle ${listed}` : (meantLanguage(words) ?? meantCommand(words, commands));
  return meant && drawText.didYouMean(toSafeLine(meant));
}

const MODEL_ID = /^(gpt|o\d|gemini|claude|grok|deepseek)\S*$|^[a-z][\w-]*\/[a-z]\S*\d\S*$/i;
const ONLY_OURS = /^--(followup|files-report|write-output|reasoning-|browser-|(render|copy)-markdown)/;
/** People ask about these, and no consult is known by them. */
const EVERYDAY = ['--force', '--verbose', '--json'];

/**
 * Whether the words of a question are a consult that lacks its `-p`: surely, or perhaps, since `rm -f build` reads the
 * same as `review -f src`. Words with no option cost one look each.
 */
export function meantConsult(words: readonly string[], commands: CommandWords): 'surely' | 'perhaps' | undefined {
  let verdict: 'perhaps' | undefined;
  for (const [index, word] of words.entries()) {
    if (word[0] !== '-' || index === 0) continue;
    const [flag = '', attached] = word.split('=');
    if (!commands.consult?.includes(flag) || EVERYDAY.includes(flag)) continue;
    const value = attached ?? words[index + 1] ?? '';
    const isFile = /^(-f|--(files?|include|paths?))$/.test(flag) && (/[/*]|\.\w/.test(value) || existsSync(value));
    const endsAsQuestion = /[?？]$/.test(words.at(-1) ?? '') && !/\s/.test(words.at(-1) ?? '');
    const followsQuestion =
      /[?？。]$/.test(words[index - 1] ?? '') || (index === 1 && /\s|^\P{ASCII}{5}/u.test(words[0] ?? ''));
    if (/^(-p|--prompt)$/.test(flag) && /\s|[?？]$/.test(value) && (flag !== '-p' || /\s/.test(value))) return 'surely';
    if (endsAsQuestion) continue;
    if (
      followsQuestion ||
      ONLY_OURS.test(flag) ||
      (isFile && flag !== '-f') ||
      (/^(-m|--models?)$/.test(flag) && MODEL_ID.test(value)) ||
      (/^(-e|--engine)$/.test(flag) && /^(api|browser|paste)$/.test(value))
    )
      return 'surely';
    if (isFile) verdict = 'perhaps';
  }
  return verdict;
}
