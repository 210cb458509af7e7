// Secrets that can be told by where they stand: in a URL, a header, a command or a file that exists to hold them.
import { anyOf, matchesIn, type Span } from './secret-shapes';
import { isGenerated, isPlaceholder, isRandom } from './secret-values';

const USUAL_EXAMPLE = /^(pass(wd|word)?|pwd?|secret|token|bar|[a-z]{1,2}|x-oauth-basic)$/i;

/** The spans of each match's one group that took part. The pattern needs the flags `d` and `g`. */
function spansOf(text: string, pattern: RegExp, kind: string, counts: (value: string) => boolean): Span[] {
  return matchesIn(text, pattern).flatMap(({ indices }) => {
    const [start = 0, end = 0] = indices?.findLast(Boolean) ?? [];
    const value = text.slice(start, end);
    return counts(value) && !isPlaceholder(value) ? { start, end, kind } : [];
  });
}

function isPassword(value: string): boolean {
  return !USUAL_EXAMPLE.test(value) && !/^\d+[?#]|^\(?\[|\]$|\{\w*\}/.test(value);
}

const IN_URL = /:\/\/[^\s/:"'`<>]{0,100}:([^\s/"'`<>]{1,200})@(?=[\w[${])/;
const IN_GO_MYSQL_ADDRESS = /@tcp\((?<=\w:([^\s:"'`]{1,200})@tcp\()/;
const URL_PASSWORD = new RegExp(anyOf(IN_URL, IN_GO_MYSQL_ADDRESS), 'dg');
const SCHEME = anyOf(/Bearer|bearer|Basic/, /[Aa]uthorization["']?: ["']?[Tt]oken/);
const AUTHORIZATION = new RegExp(`\\b${SCHEME} ([\\w+/.~|-]{16,}=*)`, 'dg');
const COMMAND = anyOf(
  /(?:mysql|mariadb)[\w-]* (?:[^\n|;&]{0,200}? )?-p/,
  /curl (?:[^\n|;&]{0,200}? )?(?:-u ?|--user )["']?[^\s:"']{0,100}:/,
  /(?:sshpass|docker login|mongosh) (?:[^\n|;&]{0,200}? )??-p /,
  /redis-cli (?:[^\n|;&]{0,200}? )?-a /,
  /IDENTIFIED (?:WITH \w+ )?BY (?=["'])/,
  /(?:USER|ROLE) [^\n;]{1,100} PASSWORD (?=')/,
);
const COMMAND_PASSWORD = new RegExp(`\\b${COMMAND}["']?([^\\s"'\`]{4,200})`, 'dg');

const URL_SIGNATURE = /(?:[?&;]|\\u0026)sig=([\w%+/-]{20,}=*)/dg;
const LIBPQ_SETTING = /\b(?:host|hostaddr|port|dbname|user|sslmode)=/.source;
const LIBPQ_VALUE = anyOf(/'([^'"\n]{1,200})'/, /([^\s"'`\\]{1,200})(?<!,)(?![^\s"'`\\])/);
const LIBPQ_PASSWORD = new RegExp(
  `\\bpassword=(?:(?<=${LIBPQ_SETTING}\\S{0,200}[^\\s,] password=)${LIBPQ_VALUE}|${LIBPQ_VALUE} ${LIBPQ_SETTING})`,
  'dg',
);

const COOKIE_HEADER = /(?:\bcookie["']?(?::|, ?(?=["']))|--cookie) ?["']?(?=[\w.-]{1,100}=).*/gi;
const COOKIE = /[\s;:"'](?!(?:domain|path|expires|max-age)=)[\w.-]{1,100}=(?:\\?")?([^\s;,"'`\\]{6,})/dgi;

/** The spans that `find` gives in each match of `outer`. */
function spansWithin(text: string, outer: RegExp, find: (part: string) => Span[]): Span[] {
  return matchesIn(text, outer).flatMap(({ 0: part, index }) => find(part).map((span) => shifted(span, index)));
}

function shifted({ start, end, kind }: Span, by: number): Span {
  return { start: start + by, end: end + by, kind };
}

/** Names stay, and so do preferences such as `theme=dark`. */
function findCookies(header: string): Span[] {
  return spansOf(header, COOKIE, 'a cookie', (value) => /\d/.test(value) || value.length >= 16);
}

const PASSWORD_FILES: [path: RegExp, password: RegExp][] = [
  [/(^|\/)[._]?netrc$/, /\bpassword\s+(\S+)/dg],
  [/(^|\/)\.?pgpass(\.conf)?$/, /^(?:[^:\n\r\u2028\u2029#]*:){4}(.+)/dgm],
];
const KEY_FILE = /(secret|passw(or)?d|token|key)[^/]*$/i;
const ONLY_WORD = /^\s*(\S+)\s*$/dg;

const KUBERNETES_DATA = /^( *)(?:data|stringData):\r?\n(?:\1 .*\r?\n?)+/gm;
const KUBERNETES_VALUE = /^ +[\w.-]+: +["']?([^\s"']{4,})["']?$/dgm;

/** All that a Secret of Kubernetes holds is one, whatever its name. */
function findKubernetesData(text: string): Span[] {
  if (!text.includes('kind: Secret')) return [];
  let offset = 0;
  return text.split(/^(?=---|- apiVersion)/m).flatMap((document) => {
    const start = offset;
    offset += document.length;
    if (!/^[- ]*kind: Secret$/m.test(document)) return [];
    const findValues = (data: string): Span[] =>
      spansOf(data, KUBERNETES_VALUE, 'data of a Kubernetes Secret', () => true);
    return spansWithin(document, KUBERNETES_DATA, findValues).map((span) => shifted(span, start));
  });
}

export function findByPlace(text: string, path: string): Span[] {
  const inFile = PASSWORD_FILES.find(([name]) => name.test(path))?.[1];
  return [
    ...spansOf(text, URL_PASSWORD, 'a password in a URL', isPassword),
    ...spansOf(text, AUTHORIZATION, 'an access token', isRandom),
    ...spansOf(text, COMMAND_PASSWORD, 'a password in a command', isPassword),
    ...spansOf(text, URL_SIGNATURE, 'the signature of a URL', isRandom),
    ...spansOf(text, LIBPQ_PASSWORD, 'a password in a connection string', isPassword),
    ...spansWithin(text, COOKIE_HEADER, findCookies),
    ...(inFile ? spansOf(text, inFile, 'a password', isPassword) : []),
    ...(KEY_FILE.test(path) ? spansOf(text, ONLY_WORD, 'a key', isGenerated) : []),
    ...findKubernetesData(text),
  ];
}
