// Secrets that can be told by their own form.

export interface Span {
  start: number;
  end: number;
  kind: string;
}

/** `matchAll` copies its pattern, which costs more than the search in a short text that holds nothing. */
export function matchesIn(text: string, pattern: RegExp): RegExpExecArray[] {
  return text.search(pattern) < 0 ? [] : [...text.matchAll(pattern)];
}

/** The source of a pattern that matches any of these. */
export function anyOf(...patterns: RegExp[]): string {
  return `(?:${patterns.map(({ source }) => source).join('|')})`;
}

const PREFIX = anyOf(
  /[sr]k_(?:live|test)|whsec|gsk|hf|r8|shp(?:at|ss|ca|pa)/,
  /dop_v1|lin_api|sb_secret|sbp|npm|ntn|vc[piark]/,
);
// What is read and then not taken has a bound, or a run of prefixes would be read again from each of them.
const TOKEN_SHAPES = anyOf(
  /sk-[\w-]{20,}/,
  new RegExp(`${PREFIX}_(?=[A-Za-z]*\\d|[A-Za-z]{24})[A-Za-z0-9]{20,}`),
  /[sr]k_live_\w{16,}|gh[pousr]_\w{30,}|github_pat_\w{20,}/,
  /(?:glpat|glrt|gldt|GOCSPX|pypi|pplx|xai|nvapi|tvly)-(?=[\w-]{0,100}[A-Z\d])[\w-]{20,}/,
  /(?:dckr_pat|figd|glsa|lsv2_pt)_(?=[\w-]{0,100}(?:\d|[a-z][A-Z]{2}))[\w-]{27,}/,
  /(?:glc_|ops_eyJ)[A-Za-z0-9+/]{32,}=*/,
  /hv[sbr]\.(?=[\w-]*\d)[\w-]{24,}|dapi[a-f0-9]{32}/,
  /ATATT3[\w=-]{100,}|LTAI[A-Za-z0-9]{20}\b/,
  /x(?:ox[abeoprs]|app)-(?=[a-z-]{0,100}\d)[\w-]{10,}/,
  /A[KS]IA[A-Z0-9]{16}(?![\w+/])|AIza[\w-]{35}(?![\w+/])|ya29\.[\w.-]{30,}/,
  /SG\.[\w-]{22}\.[\w-]{43}|AGE-SECRET-KEY-1[A-Z0-9]{58}/,
  /eyJ[\w-]{10,2000}\.eyJ[\w-]{8,}\.[\w-]*/,
  /hooks\.slack\.com\/services\/T\w+\/B\w+\/\w{20,}/,
  /discord(?:app)?\.com\/api\/webhooks\/\d+\/[\w-]{30,}/,
);
const TOKEN = new RegExp(`\\b${TOKEN_SHAPES}`, 'g');
const CSS_CLASS = /^sk-[a-z]+(?:-+[a-z]+\d{0,2})+$/;

export function findTokens(text: string): Span[] {
  return matchesIn(text, TOKEN)
    .filter(([token]) => !CSS_CLASS.test(token))
    .map(({ 0: token, index }) => ({
      start: index,
      end: index + token.length,
      kind: 'an access token',
    }));
}

const KEY_HEADER = /----[- ]BEGIN [A-Z0-9 ]{0,20}PRIVATE KEY(?: BLOCK)?[- ]----|Private-Lines: \d+/g;
// Between the rows of a key lie only line breaks (perhaps escaped), quotes, indentation, headers and the marks of a diff.
const BETWEEN_ROWS = anyOf(
  /\\[rn]|[\s"'`,+#>*]|-(?!---)/,
  /(?:Proc-Type|DEK-Info|Version|Comment): [^\n\\]{0,200}(?=[\n\\])/,
);
const KEY_ROW = new RegExp(`${BETWEEN_ROWS}{0,200}(?!Private-MAC)([A-Za-z0-9/=][A-Za-z0-9+/=]*)`, 'y');

/** Each row of a key is a span, so the lines after it keep their numbers. A header alone is code that looks for keys. */
export function findPrivateKeys(text: string): Span[] {
  const spans: Span[] = [];
  for (const { 0: header, index } of matchesIn(text, KEY_HEADER)) {
    if (index < (spans.at(-1)?.end ?? 0)) continue;
    KEY_ROW.lastIndex = index + header.length;
    // The last row may be short, and OpenPGP puts a checksum after it.
    for (let rows = 0, short = 0, row = KEY_ROW.exec(text)?.[1]; row; rows++, row = KEY_ROW.exec(text)?.[1]) {
      if (row.length < 16 && (rows === 0 || short++ > 0) && !(rows > 0 && row.startsWith('='))) break;
      spans.push({ start: KEY_ROW.lastIndex - row.length, end: KEY_ROW.lastIndex, kind: 'a private key' });
    }
  }
  return spans;
}

// How `-----BEGIN` and Docker's `{"auths"` start in base64.
const ENCODED = /(?:LS0tLS1CRUdJTi|eyJhdXRocyI6)[A-Za-z0-9+/]{20,}=*/g;

/** Kubernetes and CI settings hold whole files in base64. A certificate starts the same way, and is no secret. */
export function findEncodedKeys(text: string): Span[] {
  return matchesIn(text, ENCODED)
    .filter(([encoded]) => /PRIVATE KEY|"auth"/.test(Buffer.from(encoded, 'base64').toString()))
    .map(({ 0: encoded, index }) => ({ start: index, end: index + encoded.length, kind: 'a key in base64' }));
}
