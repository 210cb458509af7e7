import type { Calibration, Entry, Question, Table } from './knowledge';
import type { Answered, Turn } from './rules';

/** For a question that people have not rated: how they answer, in play, those that they have. */
const USUAL: Calibration = [
  [55, 16, 21, 5, 3],
  [13, 19, 45, 14, 9],
  [8, 9, 41, 24, 18],
  [4, 5, 29, 33, 29],
  [1, 1, 8, 16, 74],
];
/** By reliability, the percentage who simply give the table's plain yes or no to such a question. */
const PLAINLY_RIGHT = [0, 15, 40];
/** The chance of each answer by a slip, or from a player who sees things differently. So nothing is ruled out. */
const SLIPS = [0.021, 0.006, 0.006, 0.006, 0.021];
/** Each step of popularity makes an entry this many times as likely. */
const POPULARITY_STEP = 1.5;

const sum = (values: number[]): number => values.reduce((total, value) => total + value, 0);

function usualCalibration(reliability: number): Calibration {
  return USUAL.map((row, grade) => {
    const plain = grade === 0 || grade === 4 ? (PLAINLY_RIGHT[reliability - 1] as number) : 0;
    return row.map((percent, answer) => percent * (1 - plain / 100) + (answer === grade ? plain : 0));
  });
}

/** The chance of each answer, as `[cell][answer]`. "Don't know" counts too: people say it most of doubtful cells. */
function likelihoods({ calibration, reliability }: Question): number[][] {
  return (calibration ?? usualCalibration(reliability)).map((row) => {
    const scale = (1 - sum(SLIPS)) / sum(row);
    return row.map((percent, answer) => percent * scale + (SLIPS[answer] as number));
  });
}

export function contradicts(a: number, b: number): boolean {
  return (a - 2) * (b - 2) < 0;
}

export function misfits(entry: Entry, answers: Answered[]): Answered[] {
  return answers.filter(({ question, answer }) => contradicts(answer, entry.cells[question] as number));
}

/** The probability of each entry, given the turns so far. */
export function beliefsAfter({ entries, questions }: Table, turns: readonly Turn[]): number[] {
  let weights = entries.map(({ popularity }) => POPULARITY_STEP ** popularity);
  for (const turn of turns) {
    if (turn.kind === 'guess') weights[turn.entry] = 0;
    else {
      const chances = likelihoods(questions[turn.question] as Question).map((row) => row[turn.answer] as number);
      weights = entries.map(
        ({ cells }, index) => (weights[index] as number) * (chances[cells[turn.question] as number] as number),
      );
    }
  }
  const total = sum(weights);
  return weights.map((weight) => weight / total);
}

/** For one question, how much belief lies on each grade. */
export function beliefByGrade({ entries }: Table, beliefs: number[], question: number): number[] {
  const masses = [0, 0, 0, 0, 0];
  for (let index = 0; index < entries.length; index++)
    (masses[(entries[index] as Entry).cells[question] as number] as number) += beliefs[index] as number;
  return masses;
}

function entropy(chances: number[]): number {
  return chances.reduce((bits, chance) => (chance > 0 ? bits - chance * Math.log2(chance) : bits), 0);
}

/** The bits that an answer is expected to tell: its own uncertainty, less mere noise. */
export function informationGain(table: Table, beliefs: number[], question: number): number {
  const masses = beliefByGrade(table, beliefs, question);
  const rows = likelihoods(table.questions[question] as Question);
  const weighted = (value: (row: number[]) => number): number =>
    sum(rows.map((row, grade) => (masses[grade] as number) * value(row)));
  return entropy(SLIPS.map((_, answer) => weighted((row) => row[answer] as number))) - weighted(entropy);
}
