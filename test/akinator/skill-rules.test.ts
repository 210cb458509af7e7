import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { SKILL } from '../support/akinator';

const ASKING = 'references/claude-guesses.md';
const ANSWERING = 'references/user-guesses.md';

it.each([
  [ASKING, 'Yes (definitely true)'],
  [ASKING, 'Probably (leaning yes, or mostly true)'],
  [ASKING, 'Probably not (leaning no, or mostly false)'],
  [ASKING, 'No (definitely false)'],
  [ASKING, `the options "Yes, that's it" and "No"`],
  [ASKING, 'a wrong lean can be recovered from'],
  [ASKING, 'whether they know them personally'],
  [ANSWERING, 'Say how to make a guess'],
  [ANSWERING, 'three hints a game'],
  [ANSWERING, 'their count is the note'],
  ['SKILL.md', 'Never pad or clamp'],
  ['SKILL.md', '"stumped Claude" for `not-guessed` and "Claude guessed" for `guessed`'],
  ['SKILL.md', '"you guessed" for `guessed` and "you lost" for `not-guessed`'],
])('%s holds the rule: %s', (file, rule) => {
  expect(readFileSync(`${SKILL}/${file}`, 'utf8').replace(/\s+/g, ' ')).toContain(rule);
});
