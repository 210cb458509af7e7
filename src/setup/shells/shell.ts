import { usageError } from '../../platform/errors';
import { pathBelow, withSlashes } from '../../platform/paths';
import type { Host } from '../host';
import { setupText } from '../messages';

/**
 * What a Tab offers, by `PLACE PREVIOUS-WORD`, where a place is a command's path such as `/answers/add` and the word
 * may be `*`. The first rule that matches wins. Where no word fits, the shell offers files.
 */
export type Rule = [pattern: string, words: readonly string[]];

/** All that differs from one shell to the next. */
export interface Shell {
  /** Of its greeting script in `shell/`, and of its completions. */
  extension: string;
  /** Its program's name, as in $SHELL. */
  program: RegExp;
  /** On Windows its home is the system's, and not Git Bash's. */
  isNative?: true;
  /** The first version that runs its script, where older ones are still in use. */
  oldest?: { program: string; version: string };
  /** The files that it really reads. */
  rcFiles(host: Host): string[];
  /** Every file that an earlier install could have chosen, where that is more. */
  possibleRcFiles?(host: Host): string[];
  /** Loads the script. Where that is gone, the line is silent and leaves a clean status. */
  sourceLine(script: string, home?: string): string;
  /** `define` makes the function `__oracle_complete`, and `register` binds it to our names. */
  completion(rules: Rule[]): { define: string; register: string };
}

/** A path with forward slashes. Under the home folder it is relative to that, so dotfiles work on other machines. */
export function splitAtHome(path: string, home: string | undefined): { isInHome: boolean; rest: string } {
  if (/[\r\n]/.test(path)) throw usageError(setupText.lineBreak(path));
  const below = home && pathBelow(home, path);
  return below ? { isInHome: true, rest: `/${below}` } : { isInHome: false, rest: withSlashes(path) };
}

const escapeForSh = (text: string): string => text.replaceAll("'", "'\\''");

/** A path as one word for sh and its kin, which differ in how a single-quoted text is escaped. */
export function shellWord(path: string, home?: string, escaped: (text: string) => string = escapeForSh): string {
  const { isInHome, rest } = splitAtHome(path, home);
  if (/^[\w ./:@+-]*$/.test(rest)) return `"${isInHome ? '$HOME' : ''}${rest}"`;
  return `${isInHome ? '"$HOME"' : ''}'${escaped(rest)}'`;
}

export function placesOf(rules: Rule[]): string[] {
  return [...new Set(rules.map(([pattern]) => pattern.split(' ')[0] ?? ''))].filter(Boolean);
}

/** For bash and zsh: the end of a loop over `word`, and the case that sets `offers`. */
export function offersCase(rules: Rule[]): string {
  const cases = rules.map(
    ([pattern, words]) => `    '${`${pattern}'`.replace("*'", "'*")}) offers=(${words.join(' ')}) ;;`,
  );
  return `    case $place/$word in ${placesOf(rules).join(' | ')}) place=$place/$word ;; esac
  done
  case "$place $word" in
${cases.join('\n')}
  esac`;
}
