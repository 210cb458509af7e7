// A command to paste. Nothing tells for sure which shell it is pasted into, so it is spelled as all of them read it alike.
import { toSafeText } from '../../platform/text';

const LONGEST_COMMAND = 2000;
const BARE = /^(--?[a-z][a-z-]*|[a-z][\w/-]*(\.\w+)*|\d+)$/i;
/** PowerShell takes curly quotes for straight ones, and fish reads `\\` and `\'` even here. */
const SAFE_IN_SINGLE_QUOTES = /^(?!.*(\\\\|\\$))[^'‘-‛]+$/s;
const SAFE_IN_DOUBLE_QUOTES = /^[^"“-„$`\\!%\n]+$/;
/** cmd.exe passes single quotes on, and only a file pattern is rid of them again. */
const PLAIN_EXCLUSION = /^![\w*./-]+$/;

function quoted(word: string, platform: NodeJS.Platform): string | undefined {
  if (BARE.test(word)) return word;
  if (toSafeText(word) !== word) return undefined;
  if ((platform === 'win32' ? PLAIN_EXCLUSION : SAFE_IN_SINGLE_QUOTES).test(word)) return `'${word}'`;
  return SAFE_IN_DOUBLE_QUOTES.test(word) ? `"${word}"` : undefined;
}

/** Undefined where shells would differ on a word. */
export function commandLine(words: string[], platform: NodeJS.Platform = process.platform): string | undefined {
  const spelled = words.map((word) => quoted(word, platform));
  const line = spelled.join(' ');
  return spelled.includes(undefined) || line.length > LONGEST_COMMAND ? undefined : line;
}

/** This command again with the exclusions, or only what to add where it cannot be repeated. */
export function retypedWith(patterns: string[], isRepeatable: boolean): string {
  // npx leaves no command behind.
  const program = process.env.npm_command === 'exec' ? ['npx', 'answer-oracle'] : ['oracle'];
  const whole = isRepeatable && commandLine([...program, ...process.argv.slice(2), '-f', ...patterns]);
  if (whole) return `Run:\n  ${whole}`;
  const addition = commandLine(['-f', ...patterns]);
  return addition ? `Add to your command:\n  ${addition}` : `Give -f these, quoted: ${patterns.join(' ')}`;
}
