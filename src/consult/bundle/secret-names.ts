// Secrets that can be told only by what they are called. Code is full of such names, so the value has to look the part,
// and the less a file looks like settings, the more so.
import { anyOf, matchesIn, type Span } from './secret-shapes';
import { isExpression, isGenerated, isNoise, isPlaceholder, isRandom, isTyped, isWording } from './secret-values';

const SETTINGS_NAME = anyOf(
  /\.env[\w.-]*|\.?(npmrc|pypirc|netrc|credentials)/,
  /[^/]*\.(env|ya?ml|ini|cfg|cnf|conf|properties|toml|tfvars)/,
);
const SETTINGS_FILE = new RegExp(`(^|/)${SETTINGS_NAME}(\\.(local|bak|dist))?$`, 'i');
/** These have the form of settings, and give "password" in some language. */
const TRANSLATIONS = /(^|\/)(locales?|i18n|l10n|lang|translations?)\/|(^|\/)messages[\w.-]*$/i;
const DOTENV = /(^|\/)\.env[\w.-]*$|\.env$/;

const QUOTE = /\\?["'`]/.source;
const VALUE_FIELD = anyOf(
  /,?\s{1,40}["']?[Vv]alue["']? ?[:=] ?/,
  /<\/\w+>\s{0,40}<(?:value|string)>/,
  / \{[^{}]{0,300}?\bdefault {1,20}= /,
);
const EQUALS = anyOf(/:? ?&?(?:[Ss]tring|str) ?=/, /[:?]=|=>|:-|[=:]/);
/** What makes bytes of a string, in Go, JavaScript, Python and Rust. */
const AS_BYTES = /(?:\[\]byte\(|Buffer\.from\(|b)(?=["'`])/.source;
/** What may stand between a name and its value. */
const SIGNS = {
  // An entry such as `name: DB_PASSWORD`, with `value: …` beside it.
  entry: `["']?${VALUE_FIELD}`,
  // A second argument, or what stands in for a variable that is not set.
  fallback: `(?:${QUOTE}, {0,20}|(?:${QUOTE}[\\])])? (?:\\|\\||\\?\\?|\\?:|or) )(?=${QUOTE})`,
  equals: `(?:${QUOTE}\\]?)?[ \\t]{0,40}${EQUALS}[ \\t]{0,40}(?!=)(?:${AS_BYTES})?`,
  element: '"?>| encoding="\\w+">',
  blank: /(?: is|[ \t])[ \t]{0,40}(?=["']|\S{0,40}\d)/.source,
};
type Form = keyof typeof SIGNS;
const FORMS = Object.keys(SIGNS) as Form[];
const STEM = anyOf(/secret|pass|pwd|token|key|auth|salt|credential/);
const NAME = new RegExp(`${STEM}[\\w.-]{0,30}(?![\\w.-])(?:(${Object.values(SIGNS).join(')|(')}))`, 'gi');
const STAGE = '(_?\\d{1,2}|[_.-](prod|production|staging|dev|test|live|old|new))?$';
const SECRET_WORD = /secret|secret[_.-]?(access[_.-]?)?key(_base)?/;
const PASSWORD_WORD = /passw(or)?d|passphrase|([_.-]|db|require|store)pass|^pass|pwd/;
const PASSWORD_NAME = new RegExp(anyOf(SECRET_WORD, PASSWORD_WORD) + STAGE, 'i');
const KEY_USE = anyOf(/api|access|private|signing|encryption|master/, /account|auth|app|license|admin|service|role/);
const TOKEN_NAME = new RegExp(`(token|_auth|${KEY_USE}[_.-]?key)${STAGE}`, 'i');
/** These may be anything, so only a value that a program made counts. */
const HINTING_NAMES = [
  /secret|passw|(api|access)[_.-]?(key|token)|(^|_)token_/i,
  /(\wkey|^auth|pwd|pass|salt|credentials?)$/i,
];
const HARMLESS_NAMES = [
  /(page|next|starting|continuation|cancel\w*|sync)[_-]?token$/i,
  /(public\w*|idempotency|request|update|change|lock)[_-]?token$/i,
  /pub(lic|lishable)?[_.-]?(api_?)?key/i,
  /(site|s3|cache|gpg|host|idempotency|object|partition|sort)[_.-]?key$/i,
  /(id|arn|name|hash|sha\d*|address|version)$/i,
];

const IN_DOUBLE_QUOTES = /"((?:[^"\\\n]|\\.){0,4000})"|\\"([^"\\\n]{0,4000})\\"/;
const QUOTED = new RegExp(anyOf(IN_DOUBLE_QUOTES, /'([^'\n]{0,4000})'/, /`([^`\n]{0,4000})`/), 'y');
/** How far a value without quotes reaches. */
const WORDS = {
  dotenv: /\S{1,4000}(?: +[^\s#]\S{0,100}){0,30}/y,
  setting: /\S{1,4000}/y,
  code: /[^\s"'`<\p{Cc}]{1,4000}/uy,
  inline: /[^\s"'`<;&\p{Cc}\u3000-\u303f\uff00-\uffef]{1,4000}(?<![.,)])/uy,
  default: /[^\s}]{1,4000}/y,
};
const LINE_LABEL = anyOf(/\d+ \|/, /[\w./-]+:(\d+:)?/);
const SHELL_WORD = anyOf(/(export|define|ENV|ARG|setenv|set( -\w+)?|declare -x)[ \t]+/, /\$env:/);
/** Before a name that starts its line: a diff's mark, grep's `path:line:`, a shell's word or npm's registry. */
const LINE_START = new RegExp(`^${LINE_LABEL}?[-+ \\t#]*${SHELL_WORD}?(//\\S*:)?$`);

interface FileKind {
  isSettings: boolean;
  isDotenv: boolean;
  /** It has no ending: the prompt, piped text or a script. */
  isText: boolean;
}

interface Value {
  value: string;
  start: number;
  isQuoted: boolean;
  /** What follows it. */
  rest: string;
}

interface Assignment extends Value {
  /** What comes before the name on its line. */
  lead: string;
  name: string;
  form: Form;
  sign: string;
}

/** `setting`: any value counts. `literal`: it must not read as words. `mention`: a program must have made it. */
type Standing = 'setting' | 'literal' | 'mention' | 'none';

function isSecret({ name, value, isQuoted }: Assignment, standing: Standing): boolean {
  if (standing === 'none' || value.length < 4 || /^(\d+(\.\d+)+|0x[\da-f]{1,16})$/i.test(value)) return false;
  if ((isQuoted || standing === 'setting') && /(KEY|SALT|SECRET)$/.test(name) && isNoise(value)) return true;
  if (isPlaceholder(value)) return false;
  if ((!isQuoted && isExpression(value)) || /^(OLD)?PWD$/.test(name)) return false;
  const isPassword = PASSWORD_NAME.test(name);
  if (standing === 'mention' || !(isPassword || TOKEN_NAME.test(name))) return isGenerated(value);
  if (standing === 'setting')
    return !/^[A-Z]+(_[A-Z]+)+$/.test(value) && (isPassword || (value.length >= 8 && !/\s|:\/\//.test(value)));
  if (isRandom(value)) return true;
  // A constant in capitals holds the thing itself, unless it only spells out a name.
  const isConstant =
    isQuoted && name === name.toUpperCase() && !/secret|passw|token|key/i.test(value) && /^[a-z-]{8,}$/.test(value);
  return isPassword && value.length >= 6 && (!isWording(value) || isConstant);
}

function matchAt(pattern: RegExp, text: string, index: number): RegExpExecArray | null {
  pattern.lastIndex = index;
  return pattern.exec(text);
}

function nameOf({ 0: whole, index }: RegExpExecArray, sign: string, text: string): { name: string; start: number } {
  let start = index;
  while (index - start < 80 && /[\w.-]/.test(text[start - 1] ?? '')) start--;
  return { name: text.slice(start, index + whole.length - sign.length), start };
}

function isTelling(name: string, isSettings: boolean): boolean {
  const fits = (pattern: RegExp): boolean => pattern.test(name);
  const tells = fits(PASSWORD_NAME) || fits(TOKEN_NAME) || HINTING_NAMES.some(fits);
  return (tells || (isSettings && /key$/i.test(name))) && !HARMLESS_NAMES.some(fits);
}

/** `word` is what a value without quotes is made of. */
function valueAt(text: string, index: number, word: RegExp): Value {
  const quoted = matchAt(QUOTED, text, index);
  const value = quoted?.findLast((group) => group !== undefined) ?? matchAt(word, text, index)?.[0] ?? '';
  const length = quoted?.[0].length ?? value.length;
  const rest = text.slice(index + length, index + length + 80);
  return { value, start: index + (length - value.length) / 2, isQuoted: quoted !== null, rest };
}

function standingOf({ lead, name, form, sign, value, isQuoted, rest }: Assignment, file: FileKind): Standing {
  const isCapitals = name === name.toUpperCase();
  const isFlag = /^-[-D]/.test(name);
  const endsLine = /^[ \t]*(\\?\r?\n|$)|^[ \t]+#/.test(rest) && (isQuoted || !/[,;({[]$/.test(value));
  const isWholeLine = endsLine && LINE_START.test(lead);
  if (form === 'element') return rest.startsWith('</') ? (lead.endsWith('<') ? 'setting' : 'mention') : 'none';
  if (form === 'fallback') return sign.includes(',') && !/\w\( ?["']$/.test(lead) ? 'none' : 'literal';
  if (form === 'entry') return file.isSettings || sign.startsWith('<') ? 'setting' : isQuoted ? 'literal' : 'mention';
  if (form === 'blank') {
    if (isFlag || (isWholeLine && (file.isSettings || isCapitals || isQuoted))) return 'literal';
    return file.isText && sign.startsWith(' is') && (isQuoted || isTyped(value))
      ? 'literal'
      : file.isText || isQuoted
        ? 'mention'
        : 'none';
  }
  if (isDefault(lead, sign)) return 'setting';
  if (isWholeLine && (file.isSettings || (isCapitals && (sign === '=' || file.isText)))) return 'setting';
  if (isQuoted) return 'literal';
  if (isCapitals && sign === '=' && /^\s*- ["']$|(-e|--env|ENV|export) $/.test(lead)) return 'setting';
  // A colon with no blank parts an address, such as an ARN.
  if (sign === ':' && lead.endsWith(':')) return 'none';
  if (file.isText && (isWholeLine || isTyped(value))) return sign === '=' || /\d/.test(value) ? 'literal' : 'mention';
  if (sign !== '=') return 'mention';
  return isFlag || isCapitals || isWholeLine || /[?&;]$/.test(lead) ? 'literal' : 'mention';
}

/** As in `${DB_PASSWORD:-letmein}`. */
function isDefault(lead: string, sign: string): boolean {
  return lead.endsWith('${') && /^:[-=]?$/.test(sign);
}

function assignmentAt(match: RegExpExecArray, text: string, file: FileKind): Assignment | undefined {
  const form = FORMS.find((_, at) => match[at + 1] !== undefined) as Form;
  const sign = match[FORMS.indexOf(form) + 1] ?? '';
  const { name, start } = nameOf(match, sign, text);
  if (!isTelling(name, file.isSettings)) return undefined;
  const before = text.slice(Math.max(0, start - 120), start);
  const lead = before.slice(before.lastIndexOf('\n') + 1);
  // A type's name, such as AWS::IAM::AccessKey, or a test's verdict.
  if (lead.endsWith('::') || (/^(PASS|Pass)$/.test(name) && /^[: ]/.test(sign) && form !== 'element')) return undefined;
  const ownLine = file.isDotenv ? WORDS.dotenv : file.isSettings ? WORDS.setting : WORDS.code;
  const word = isDefault(lead, sign) ? WORDS.default : LINE_START.test(lead) ? ownLine : WORDS.inline;
  return { lead, name, form, sign, ...valueAt(text, match.index + match[0].length, word) };
}

export function findAssignments(text: string, path: string): Span[] {
  const matches = matchesIn(text, NAME);
  if (matches.length === 0) return [];
  const file = {
    isSettings: SETTINGS_FILE.test(path) && !TRANSLATIONS.test(path),
    isDotenv: DOTENV.test(path),
    isText: !/\.\w+$/.test(path),
  };
  return matches.flatMap((match) => {
    const found = assignmentAt(match, text, file);
    if (!found || !isSecret(found, standingOf(found, file))) return [];
    const { name, start, value } = found;
    return { start, end: start + value.length, kind: `the value of ${name.replace(/^[-.]+/, '')}` };
  });
}
