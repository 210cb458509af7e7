// The one way out: all text that is sent, shown or copied passes a gate, whether it is new or from a stored session.
import { type Marker, maskSecrets, secretsWarning } from './secrets';
import { maskText } from './texts';

/** With no number, it is from a release that gave every secret the same mark. */
const MARK = /\[masked(?:-(\d{1,9}))?\]/g;
const NOTE_START = '\n### Masked secrets\n';
const NOTE = new RegExp(`${NOTE_START}.*\n`, 'g');
/** As `formatFile` writes it. */
const FILE_BLOCK = /(\n### File: (.{1,1000})\n`{3,}\w*)((?:\n\d+ \| [^\n]*)+)/g;
const LINE_LABEL = /\n\d+ \| /g;

/** One gate serves one bundle. Text that has passed a gate passes another unchanged. */
export interface Gate {
  file(path: string, text: string): string;
  /** A prompt, piped text or a diff. */
  text(name: string, text: string): string;
  /** A system text. A blank one is none. */
  system(text: string | undefined): string | undefined;
  /** A bundle or a whole exchange, as a session holds it. */
  stored(name: string, bundle: string): string;
  /** What ends the bundle, to explain its marks to the model. Empty if this gate made none. */
  note(): string;
}

interface GateOptions {
  keepSecrets?: boolean;
  /** Text that may hold marks already. Their values are gone, so their numbers are not given again. */
  earlier?: string;
  warn?(warning: string): void;
}

function markOf(number: number): string {
  return `[masked-${number}]`;
}

function noteOn(first: number, last: number): string {
  const meaning =
    first === last
      ? `${markOf(first)} replaces a secret, with the same value wherever it stands.`
      : `${markOf(first)} to ${markOf(last)} replace secrets. Equal marks are equal values, and different marks are different values.`;
  const others = first > 1 ? ' An earlier mark may or may not hide the same value.' : '';
  return `${NOTE_START}${meaning}${others} The marks were put in for sending, and say nothing else about the values.\n`;
}

export function openGate({ keepSecrets, earlier = '', warn }: GateOptions): Gate {
  const taken = [...earlier.matchAll(MARK)].reduce((most, [, number]) => Math.max(most, Number(number ?? 1)), 0);
  const marks = new Map<string, string>();
  const markFor: Marker = (value) => {
    if (!marks.has(value)) marks.set(value, markOf(taken + marks.size + 1));
    return marks.get(value) as string;
  };
  const passing =
    (mask: typeof maskText) =>
    (name: string, whole: string): string => {
      const { text, secrets } = mask(whole, name, markFor);
      if (secrets.length > 0) warn?.(secretsWarning(name, secrets, keepSecrets ?? false));
      return keepSecrets ? whole : text;
    };
  const file = passing(maskSecrets);
  const text = passing(maskText);

  /** What counts as a secret depends on the file's name and on how a line starts, so the numbers are set aside. */
  function numberedFile(path: string, body: string): string {
    const labels = body.match(LINE_LABEL) ?? [];
    const lines = file(path, body.replace(LINE_LABEL, '\n').slice(1)).split('\n');
    return lines.map((line, at) => labels[at] + line).join('');
  }

  function stored(name: string, bundle: string): string {
    let passed = '';
    let position = 0;
    for (const { 0: block, 1: heading, 2: path = '', 3: body = '', index } of bundle.matchAll(FILE_BLOCK)) {
      passed += text(name, bundle.slice(position, index)) + heading + numberedFile(path, body);
      position = index + block.length;
    }
    return passed + text(name, bundle.slice(position));
  }

  return {
    file,
    text,
    system: (whole = '') => text('system text', whole.trim()) || undefined,
    stored,
    note: () => (keepSecrets || marks.size === 0 ? '' : noteOn(taken + 1, taken + marks.size)),
  };
}

/** The same for one consult, whichever release stored it and however that release masked. */
export function withoutSecrets(bundle: string): string {
  return openGate({}).stored('prompt', bundle).replace(NOTE, '').replace(MARK, '[masked]');
}
