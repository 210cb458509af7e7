import { createInterface, emitKeypressEvents, type Key } from 'node:readline';
import { isCancel, log, select, text } from '@clack/prompts';
import stringWidth from 'fast-string-width';
import { toSafeLine, toSafeText } from '../../platform/text';
import { print, printLines } from '../output';
import { keywordOf, type Words } from './words';

export type Choice<Value> = [value: Value, label: string];

/** How a game talks. A question gives `undefined` once the player has left. */
export interface Screen {
  say(...lines: string[]): void;
  /** For lines that must survive copying, so with nothing in front. */
  show(lines: string[]): void;
  ask(message: string): Promise<string | undefined>;
  /** `isUnlisted` is for choices that the player knows by heart. On a terminal, each is one key. */
  choose<Value extends string>(
    message: string,
    choices: Choice<Value>[],
    isUnlisted?: boolean,
  ): Promise<Value | undefined>;
  /**
   * The position of what the player meant, or -1 for none. One label is put as a yes-or-no question.
   * With `canTypeOn`, a piped line that picks nothing is left for the next `ask`.
   */
  pick(message: string, labels: string[], canTypeOn?: boolean): Promise<number | undefined>;
  close(): void;
}

export function numbered(labels: string[]): string[] {
  return labels.map((label, index) => `  ${index + 1}. ${label}`);
}

export function terminalScreen(words: Words): Screen {
  const unlessCancelled = <Value>(value: Value | symbol): Value | undefined => {
    if (!isCancel(value)) return value as Value;
    process.exitCode = 130;
    return undefined;
  };
  return {
    say: (...lines) => log.message(lines.flatMap((line) => filled(toSafeText(line).split(' '), ' ', textWidth()))),
    show: (lines) => printLines(['', ...lines]),
    ask: async (message) =>
      unlessCancelled(await text({ message }).then((typed) => (isCancel(typed) ? typed : toSafeLine(typed ?? '')))),
    async choose<Value extends string>(message: string, choices: Choice<Value>[], isUnlisted?: boolean) {
      if (isUnlisted) {
        const chosen = await askByKey(message, choices);
        if (chosen === undefined) process.exitCode = 130;
        return chosen;
      }
      return unlessCancelled(
        await select<string>({ message, options: choices.map(([value, label]) => ({ value, label })) }),
      ) as Value | undefined;
    },
    async pick(message, labels) {
      const [only] = labels.length === 1 ? labels : [];
      const options = (only ? Object.values(words.yesOrNo) : [...labels, words.neither]).map((label, at) => ({
        value: at < labels.length ? at : -1,
        label,
      }));
      return unlessCancelled<number>(await select({ message: only ? words.confirm(only) : message, options }));
    },
    close: () => {},
  };
}

/** One line out and one line in, for pipes. */
export function plainScreen(words: Words): Screen {
  const reader = createInterface({ input: process.stdin });
  const input = reader[Symbol.asyncIterator]();
  process.once('SIGINT', () => {
    process.exitCode = 130;
    reader.close();
  });
  const unread: string[] = [];
  async function ask(message: string): Promise<string | undefined> {
    if (unread.length > 0) return unread.pop();
    printLines([message]);
    const { value, done } = await input.next();
    return done ? undefined : toSafeLine(value);
  }
  return {
    say: (...lines) => printLines(lines),
    show: printLines,
    ask,
    async choose(message, offered, isUnlisted) {
      // Here "don't know" asks for a leaning instead, and the numbers of the answers stay what scripts expect.
      const choices = offered.filter(([value]) => value !== 'unsure');
      const listing = isUnlisted ? [] : numbered(choices.map(([, label]) => label));
      for (;;) {
        const typed = (await ask([message, ...listing].join('\n')))?.toLowerCase();
        if (typed === undefined) return undefined;
        const keyword = keywordOf(typed);
        const chosen = choices.find(
          ([value, label], index) =>
            value === keyword || [value, label.toLowerCase(), String(index + 1)].includes(typed),
        );
        if (chosen) return chosen[0];
        if (keyword === 'quit') return undefined;
        const canLean = keyword === 'unsure' && choices.some(([value]) => value === 'probably');
        printLines([
          canLean
            ? words.lean
            : words.pickOne(
                choices.map(([, label], index) => (isUnlisted ? label.toLowerCase() : index + 1)).join(', '),
              ),
        ]);
      }
    },
    async pick(message, labels, canTypeOn) {
      const [only] = labels.length === 1 ? labels : [];
      const all = [...labels, words.neither];
      const replies = only ? Object.values(words.yesOrNo) : all.map((_, index) => index + 1);
      const prompt = only ? [`${words.confirm(only)} (${replies.join('/')})`] : [message, ...numbered(all)];
      for (;;) {
        const typed = await ask(prompt.join('\n'));
        const keyword = keywordOf(typed ?? 'quit');
        if (typed === undefined || keyword === 'quit') return undefined;
        if (keyword === 'no') return -1;
        if (keyword === 'yes' && only) return 0;
        const at = all.findIndex((label, index) => [label.toLowerCase(), `${index + 1}`].includes(typed.toLowerCase()));
        if (at !== -1) return at < labels.length ? at : -1;
        if (canTypeOn && keyword !== 'yes' && !/^\d*$/.test(typed)) {
          unread.push(typed);
          return -1;
        }
        printLines([words.pickOne(replies.join(', '))]);
      }
    },
    close: () => reader.close(),
  };
}

/** The first is shown. Digits and ？ also get past a Chinese input method. */
const KEYS: Record<string, string[]> = {
  yes: ['y', '1'],
  probably: ['p', '2'],
  'probably not': ['m', '3'],
  no: ['n', '4'],
  unsure: ['?', '？', '5'],
  back: ['b'],
  quit: ['q'],
};

/** Asks for one key. Gives `undefined` for Ctrl-C or Esc. Other keys do nothing, so an Enter out of habit answers no question. */
function askByKey<Value extends string>(
  message: string,
  choices: readonly [Value, string][],
): Promise<Value | undefined> {
  const { stdin } = process;
  const legend = choices.map(([value, label]) => `[${KEYS[value]?.[0]}] ${label}`);
  const rows = filled(legend, '  ', textWidth());
  emitKeypressEvents(stdin);
  stdin.setRawMode(true).resume();
  log.message(filled(toSafeText(message).split(' '), ' ', textWidth()), { symbol: '◆' });
  print(rows.map((row) => `│  ${row}\n`).join(''));
  return new Promise((resolve) => {
    const onKey = (typed: string | undefined, { ctrl, name }: Key): void => {
      const chosen = choices.find(([value]) => KEYS[value]?.includes(typed?.toLowerCase() ?? ''));
      if (!chosen && name !== 'escape' && !(ctrl && (name === 'c' || name === 'd'))) return;
      stdin.off('keypress', onKey).setRawMode(false).pause();
      // The answer takes the legend's place.
      print(`\x1b[${rows.length}A\x1b[J${chosen ? `│  ${chosen[1]}\n` : ''}`);
      resolve(chosen?.[0]);
    };
    stdin.on('keypress', onKey);
  });
}

/** What is left of the terminal's width beside the prompts' guide line. */
function textWidth(): number {
  return (process.stdout.columns || 80) - 4;
}

/** Fills rows with whole pieces, since the terminal would break a line inside a word. */
export function filled(pieces: string[], gap: string, width: number): string[] {
  const rows: string[] = [];
  for (const piece of pieces) {
    const fits = rows.length > 0 && stringWidth(`${rows.at(-1)}${gap}${piece}`) <= width;
    rows.push(fits ? `${rows.pop()}${gap}${piece}` : piece);
  }
  return rows;
}
