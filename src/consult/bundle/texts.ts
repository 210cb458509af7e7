import { isUtf8 } from 'node:buffer';
import { OracleError } from '../../platform/errors';
import { backticksAround } from '../../platform/text';
import { decodeSource } from './read';
import { withoutColours } from './secret-colours';
import { type Marker, type Masked, maskSecrets, type Secret } from './secrets';

/** Text that is no file: piped input, or git's diff. */
export interface NamedText {
  name: string;
  text: string;
  warning?: string;
}

const DIFF_START = /^(?=diff --git )/m;
const LONGEST_PATH = 1000;

/** Decodes as for a file. Each file of a diff may have an encoding of its own. */
export function decodeNamed(name: string, bytes: Buffer): NamedText {
  const parts = isUtf8(bytes)
    ? [bytes]
    : bytes
        .toString('latin1')
        .split(DIFF_START)
        .map((part) => Buffer.from(part, 'latin1'));
  const readings = parts.map((part) => {
    const reading = decodeSource(part, name);
    if ('text' in reading) return reading;
    // One odd file must not stop the review of the others.
    if (DIFF_START.test(part.toString('latin1', 0, 20)))
      return {
        text: part.toString(),
        warning: `Part of ${name} is not readable as text, so some characters are lost.`,
      };
    throw new OracleError(
      'encoding',
      `Nothing was sent, as ${name} is not text. Pipe UTF-8, and name a picture or a PDF with -f FILE.`,
    );
  });
  const warnings = new Set(readings.flatMap(({ warning }) => warning ?? []));
  return {
    name,
    text: readings.map(({ text }) => text).join(''),
    warning: [...warnings].join(' ') || undefined,
  };
}

/** Many programs colour a pipe too, which costs tokens and hides the lines of a diff. */
export function decodePiped(name: string, bytes: Buffer): NamedText {
  const decoded = decodeNamed(name, bytes);
  return { ...decoded, text: withoutColours(decoded.text) };
}

/** Lines are not numbered: a diff or a log has numbers of its own. */
export function formatText({ name, text }: NamedText): string {
  const fence = backticksAround(text, 3);
  return `\n### Input: ${name}\n${fence}${DIFF_START.test(text) ? 'diff' : 'text'}\n${text.replace(/\n$/, '')}\n${fence}\n`;
}

/** What counts as a secret depends on the file's name and on how a line starts, so the diff's marks are set aside. */
function maskPatch(patch: string, markFor: Marker): Masked {
  const path = /^diff --git .* "?(?:\w\/)?(.*?)"?\r?$/m.exec(patch)?.[1]?.slice(-LONGEST_PATH) ?? '';
  const lines = patch.split('\n');
  const marks = lines.map((line) => /^(?:[-+ ]|@@ .*? @@ )?/.exec(line)?.[0] ?? '');
  const { text, secrets } = maskSecrets(
    lines.map((line, at) => line.slice(marks[at]?.length)).join('\n'),
    path,
    markFor,
  );
  const marked = text.split('\n').map((line, at) => (marks[at] ?? '') + line);
  return { text: marked.join('\n'), secrets };
}

/** `maskSecrets` for text that may hold a diff. */
export function maskText(whole: string, name: string, markFor: Marker): Masked {
  const secrets: Secret[] = [];
  let linesBefore = 0;
  const parts = whole.split(DIFF_START).map((part) => {
    const masked = DIFF_START.test(part) ? maskPatch(part, markFor) : maskSecrets(part, name, markFor);
    for (const secret of masked.secrets) secrets.push({ ...secret, line: secret.line + linesBefore });
    linesBefore += part.split('\n').length - 1;
    return masked.text;
  });
  return { text: parts.join(''), secrets };
}
