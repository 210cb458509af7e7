import { fstatSync, readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { type Ancestor, attempt, lineageFromProc } from './lineage';
import { lineageFromLsof } from './lineage-mac';

/**
 * `ours`: it was given to this very command, and will end. `unproven`: it is ours, but may be held open for ever.
 * `unclear`: it may be somebody else's. `none`: a terminal or a device.
 */
export type StdinOrigin = 'ours' | 'unproven' | 'unclear' | 'none';

const SHELL = /^(r?bash|zsh|fish|dash|ash|sh|m?ksh|t?csh|nu|pwsh|busybox)(-?[\d.]+)?$/;
/** These redirect their own stdin for the length of `command < file`, and keep the old one from this number up. */
const SELF_REDIRECTING = /^(dash|ash|busybox)$/;
const FIRST_SAVED_DESCRIPTOR = 10;

function sharesStdin({ name, descriptors = [] }: Ancestor): boolean {
  // fish keeps a loop's input under another number.
  return descriptors.some(
    ({ number, isOurStdin, writes }) => isOurStdin && !writes && (number === 0 || name === 'fish'),
  );
}

/** Whether a script has no use for its input: it reads none first, and nothing follows the command that gets "$@". */
function onlyPassesOn(script: string): boolean {
  const commands = script.replace(/^\s*#.*/gm, '').split(/[;\n]|&&|\|\|/);
  const passesOn = (command: string): boolean => /\$(@|\{@|\*|argv)/.test(command);
  const after = commands.slice(Math.max(0, commands.findIndex(passesOn)));
  return (
    !commands.some((command) => /\b(read|while|until)\b/.test(command)) &&
    after.every((command) => passesOn(command) || /^\s*(exit\b.*|else|fi|esac|end|\})?\s*$/.test(command))
  );
}

/** Whether it exists only to run this command: npx, `timeout`, `sh -c` of one command, or a script that passes on "$@". */
function isWrapper({ name, words }: Ancestor, args: readonly string[]): boolean {
  if (/^npm exec\b/.test(words[0] ?? '')) return true;
  const endsWithOurs = words.length > args.length && words.slice(-args.length).every((word, at) => word === args[at]);
  if (!SHELL.test(name)) return endsWithOurs;
  if (words[1] === '-c') return !/[;&|\n`(]/.test((words[2] ?? '').replace(/\\.|'[^']*'|"[^"`$]*"/gs, ''));
  const script = endsWithOurs ? attempt(() => readFileSync(words.at(-args.length - 1) ?? '', 'utf8')) : undefined;
  return script !== undefined && onlyPassesOn(script);
}

/** Whether a script's `<` can only belong to a single command, and not to a loop, a group or the whole script. */
function redirectsOneCommand(script: string): boolean {
  return script.includes('<') && !/(^|[;&|\n])\s*(done|fi|esac|exec|\})(?![\w-])[^;\n]*</.test(script);
}

function hasRedirectedItself({ name, words, descriptors = [] }: Ancestor): boolean {
  if (!SELF_REDIRECTING.test(name)) return false;
  const kept = descriptors.filter(({ number, isOwn }) => isOwn && number >= FIRST_SAVED_DESCRIPTOR);
  const file = kept.find(({ target }) => words.some((word) => basename(word) === basename(target)));
  // A kept descriptor may as well be the output's, or a loop's, so the script must bear it out. A prompt has none.
  const script = file
    ? (attempt(() => readFileSync(file.target, 'utf8')) ?? '')
    : words.find((_, at) => /^-\w*c$/.test(words[at - 1] ?? ''));
  return kept.some((each) => each !== file) && (script === undefined || redirectsOneCommand(script));
}

function originAmong([parent, ...above]: Ancestor[], isFile: boolean, args: readonly string[]): StdinOrigin {
  if (!parent?.descriptors) return 'unclear';
  if (sharesStdin(parent)) {
    if (isFile && hasRedirectedItself(parent)) return 'ours';
    return isWrapper(parent, args) ? originAmong(above, isFile, args) : 'unclear';
  }
  // Whoever waits for us while holding the other end will never close it. fish alone feeds pipes from its own process.
  const isHeldOpen = [parent, ...above].some(
    ({ name, descriptors = [] }) => name !== 'fish' && descriptors.some((each) => each.isOurStdin && each.writes),
  );
  return isHeldOpen && !isFile ? 'unclear' : 'ours';
}

/** Looks at who else holds standard input, and reads none of it. */
export function stdinOrigin(args: readonly string[]): StdinOrigin {
  const stdin = attempt(() => fstatSync(0));
  if (!stdin || stdin.isCharacterDevice() || stdin.isDirectory()) return 'none';
  if (process.platform === 'win32') {
    // Windows does not tell who else holds it. Of its shells only the Unix ones, such as Git Bash, loop over their input.
    if (process.env.MSYSTEM || process.env.SHLVL) return 'unclear';
    return stdin.isFile() ? 'ours' : 'unproven';
  }
  if (stdin.isSocket()) return 'unclear';
  const { ancestors, offset } = process.platform === 'darwin' ? lineageFromLsof(args) : lineageFromProc(stdin);
  // An orphan's new parent says nothing about where its stdin came from.
  const callers = ancestors.filter(({ pid, name }) => pid !== '1' || SHELL.test(name));
  return stdin.isFile() && offset > 0 ? 'unclear' : originAmong(callers, stdin.isFile(), args);
}
