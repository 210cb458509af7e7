// Local models write their thinking into the answer, as a leading <think>…</think>.
import { appendFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileError } from '../../platform/errors';
import { PRIVATE_FILE } from '../../platform/write';
import type { Run } from '../types';
import { inWholeCharacters } from './dialects';

const OPEN = '<think>';
const CLOSE = '</think>';

interface Writer {
  write(piece: string): void;
  /** Hands on what was held back as the possible start of a tag. */
  end(): void;
}

/** Parts a stream into thinking and answer, wherever its pieces are cut. */
export function splitThinking(think: (text: string) => void, answer: (text: string) => void): Writer {
  let place: 'start' | 'thinking' | 'gap' | 'answer' = 'start';
  let held = '';
  const take = (length: number): string => {
    const taken = held.slice(0, Math.max(0, length));
    held = held.slice(taken.length);
    return taken;
  };
  return {
    write(piece) {
      held += piece;
      if (place === 'start' && held.trimStart().startsWith(OPEN)) {
        take(held.indexOf(OPEN) + OPEN.length);
        place = 'thinking';
      }
      if (place === 'start' && !OPEN.startsWith(held.trimStart())) place = 'answer';
      if (place === 'thinking') {
        const close = held.indexOf(CLOSE);
        think(take(close < 0 ? held.length - CLOSE.length : close));
        if (close < 0) return;
        take(CLOSE.length);
        place = 'gap';
      }
      if (place === 'gap' && held.trim()) {
        held = held.replace(/^\s*\n/, '');
        place = 'answer';
      }
      if (place === 'answer') answer(take(held.length));
    },
    end() {
      if (held && place !== 'gap') (place === 'thinking' ? think : answer)(take(held.length));
    },
  };
}

/** Writes the answer to the session, and the thinking to a file beside it. */
export function thinkingApart(run: Run): Writer {
  let path: string | undefined;
  const keep = (text: string): void => {
    if (!path) {
      path = join(run.artifacts, 'thinking.md');
      run.note(`The model's thinking is kept apart, in ${path}`);
    }
    try {
      appendFileSync(path, text, { mode: PRIVATE_FILE });
    } catch (error) {
      throw fileError('write', path, error);
    }
  };
  return splitThinking(inWholeCharacters(keep), run.append);
}
