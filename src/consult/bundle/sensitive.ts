const PRIVATE_KEY = /-----BEGIN [A-Z0-9 ]{0,20}PRIVATE KEY/;
const TOKEN =
  /\b(?:sk-[\w-]{20}|[sr]k_live_\w{16}|gh[pousr]_\w{30}|github_pat_\w{20}|glpat-[\w-]{20}|npm_\w{36}\b|xox[abprs]-[\w-]{10}|A[KS]IA[A-Z0-9]{16}\b|AIza[\w-]{35}|eyJ[\w-]{10,500}\.eyJ)/;

/** A warning that says where, and never what. */
export function sensitiveWarning(name: string, text: string): string | undefined {
  const key = PRIVATE_KEY.exec(text);
  const found = key ?? TOKEN.exec(text);
  if (!found) return undefined;
  const line = text.slice(0, found.index).split('\n').length;
  return `${name}:${line} looks like it holds ${key ? 'a private key' : 'an access token'}. Leave it out unless you mean to share it.`;
}
