import { readFileSync } from 'node:fs';
import { lines } from './sandbox';

export const LADDER_CASES = lines(readFileSync(new URL('../fixtures/ladder-cases.tsv', import.meta.url), 'utf8'))
  .slice(1)
  .map((row) => {
    const [argument, conversation, environment, lang, rung] = row.split('\t');
    const env = Object.fromEntries(
      environment
        .split(' ')
        .filter(Boolean)
        .map((pair) => pair.split('=')),
    );
    const args = [...(argument ? [argument] : []), ...(conversation ? ['--conversation', conversation] : [])];
    return { row, argument, conversation, args, env, lang, rung };
  });
