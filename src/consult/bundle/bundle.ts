import { setFlagsFromString } from 'node:v8';
import { OracleError } from '../../platform/errors';
import { formatBytes } from '../../platform/text';
import type { Attachment } from '../types';
import { formatFile, formatSystem } from './format';
import { readContent, readSource } from './read';
import { openGate } from './secret-gate';
import type { Selection } from './select';
import { formatText, type NamedText } from './texts';
import { estimateTokens } from './tokens';

export const DEFAULT_MAX_FILE_BYTES = 1024 ** 2;
const MANY_FILES = 5000;
/** A folder of icons must not bury the warnings that matter. */
const SKIPS_NAMED = 10;
export const MAX_BUNDLE_BYTES = 128 * 1024 ** 2;

export interface BundledFile {
  path: string;
  bytes: number;
  estimatedTokens: number;
  /** Piped text or a diff: it is in no folder, and no pattern excludes it. */
  isInput?: true;
}

/** What goes into a bundle, in this order. */
export interface Contents {
  system?: string;
  /** The exchange that is followed up. */
  history: string;
  prompt: string;
  texts?: readonly NamedText[];
  paths: readonly string[];
  /** By path, the content that is sent in place of what the disk holds. */
  stored?: ReadonlyMap<string, Buffer>;
  /** How the paths were chosen, and what was left out on the way. */
  selection: Omit<Selection, 'paths'>;
  maxFileBytes: number;
  keepSecrets?: boolean;
  hasAttachments?: boolean;
}

export interface Bundle {
  /** The question as it is sent, for listings. */
  prompt: string;
  /** As it is sent. It counts in `bytes` and `estimatedTokens`, but is not among the `parts`. */
  system?: string;
  /** Joined, these are exactly what is sent. They stay apart so that rendering needs no second copy. */
  parts: string[];
  /** So many of the first characters are the exchange that is followed up. */
  historyLength: number;
  files: BundledFile[];
  /** So many of the first `files` are piped texts or a diff, which have no folder. */
  textCount: number;
  /** The paths in the diff. Excluding them all is refused. */
  changed?: string[];
  /** Pictures and PDFs. They count in `estimatedTokens`, but not in `bytes`, which is the size of the text. */
  attachments: (BundledFile & { mediaType: string })[];
  /** The same, with their content. */
  attached: Attachment[];
  /** Files that are not text, and what else was left out unasked. */
  skipped: string[];
  bytes: number;
  estimatedTokens: number;
  warnings: string[];
}

/** All of the text, for a place with no system role. */
export function wholeParts({ system, parts }: Bundle): string[] {
  return [formatSystem(system), ...parts];
}

export function checkTotal(bytes: number): void {
  if (bytes > MAX_BUNDLE_BYTES) {
    throw new OracleError(
      'too-large',
      `The bundle is over the limit of ${formatBytes(MAX_BUNDLE_BYTES)}. Send fewer files.`,
    );
  }
}

function checkSize(path: string, size: number, maxFileBytes: number): void {
  if (size > maxFileBytes) {
    const remedy = `Exclude it with --file '!${path}', or raise ORACLE_MAX_FILE_SIZE_BYTES (maxFileSizeBytes in the config).`;
    throw new OracleError(
      'too-large',
      `${path} has ${size} bytes, over the limit of ${formatBytes(maxFileBytes)}. ${remedy}`,
    );
  }
  checkTotal(size);
}

export function buildBundle(
  {
    system: instruction,
    history,
    prompt,
    texts = [],
    paths,
    stored,
    selection,
    maxFileBytes,
    keepSecrets = false,
    hasAttachments,
  }: Contents,
  cwd: string,
): Bundle {
  const warnings = [...selection.warnings];
  const earlier = [instruction, history, prompt, ...texts.map(({ text }) => text)].join('');
  const gate = openGate({ keepSecrets, earlier, warn: (warning) => warnings.push(warning) });
  const system = gate.system(instruction);
  const earlierTurns = gate.stored('earlier turns', history);
  const question = gate.text('prompt', prompt);
  const bundle: Bundle = {
    prompt: question,
    system,
    parts: [],
    historyLength: earlierTurns.length,
    files: [],
    textCount: texts.length,
    attachments: [],
    attached: [],
    skipped: [...selection.skipped],
    bytes: Buffer.byteLength(formatSystem(system)),
    estimatedTokens: estimateTokens(formatSystem(system)),
    warnings,
  };
  const add = (part: string): number => {
    const tokens = estimateTokens(part);
    bundle.parts.push(part);
    bundle.bytes += Buffer.byteLength(part);
    bundle.estimatedTokens += tokens;
    checkTotal(bundle.bytes);
    return tokens;
  };
  add(`${earlierTurns}${question.trimEnd()}\n`);
  for (const { name, text, warning } of texts) {
    if (warning) warnings.push(warning);
    const estimatedTokens = add(formatText({ name, text: gate.text(name, text) }));
    bundle.files.push({ path: `(${name})`, bytes: Buffer.byteLength(text), estimatedTokens, isInput: true });
  }
  // V8 takes so many lasting strings as a sign to grow its young heap, which would cost 30 MB and save no time.
  if (paths.length > MANY_FILES) setFlagsFromString('--semi-space-growth-factor=1');
  let skipCount = 0;
  for (const path of paths) {
    const content = stored?.get(path);
    const isNamed = selection.named.has(path);
    const check = (size: number): void => checkSize(path, size, maxFileBytes);
    const reading = content ? readContent(content, path, isNamed, check) : readSource(path, cwd, isNamed, check);
    if ('skippedBecause' in reading) {
      bundle.skipped.push(path);
      if (isNamed || ++skipCount <= SKIPS_NAMED) warnings.push(`${path} is skipped: ${reading.skippedBecause}.`);
    } else {
      const { text, bytes, warning } = reading;
      if (warning) warnings.push(warning);
      bundle.files.push({ path, bytes, estimatedTokens: add(formatFile(path, gate.file(path, text))) });
    }
  }
  if (skipCount > SKIPS_NAMED)
    warnings.push(
      `And ${skipCount - SKIPS_NAMED} more, as unreadable or not text. --dry-run --json lists every skipped file.`,
    );
  if (paths.length > 0 && bundle.files.length === 0 && !hasAttachments) {
    throw new OracleError(
      'no-match',
      `Every file was skipped as unreadable or not text: ${paths.slice(0, 5).join(', ')}. Save text as UTF-8.`,
    );
  }
  if (gate.note()) add(gate.note());
  return bundle;
}
