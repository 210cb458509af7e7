import type { Grade, Question, Table } from './knowledge';
import type { Turn } from './rules';

/** The four answers that a player can give: no, probably not, probably, yes. */
export const ANSWERS: readonly Grade[] = [0, 1, 3, 4];

/** How often a person contradicts even a plain cell, by the question's reliability. Never 0, so nothing is ruled out. */
const SLIP_RATES = [0.14, 0.075, 0.04];
const YES_SHARES = [0, 0.22, 0.5, 0.78, 1];

// People hedge more on a doubtful cell, and when they go against the usual answer. So "probably" is weaker evidence.
function chancesOfAnswers(grade: number, slipRate: number): number[] {
  const yes = slipRate + (1 - 2 * slipRate) * (YES_SHARES[grade] as number);
  const isPlain = grade === 0 || grade === 4;
  const hedging = (share: number): number => (isPlain ? (share > 0.5 ? 0.1 : 0.4) : share > 0.5 ? 0.4 : 0.55);
  const no = 1 - yes;
  return [no * (1 - hedging(no)), no * hedging(no), 0, yes * hedging(yes), yes * (1 - hedging(yes))];
}

const LIKELIHOODS = SLIP_RATES.map((slipRate) => YES_SHARES.map((_, grade) => chancesOfAnswers(grade, slipRate)));

/** The chance of each answer, as `[cell][answer]`. */
export function likelihoods({ reliability }: Question): number[][] {
  return LIKELIHOODS[reliability - 1] as number[][];
}

/** The probability of each entry, given the turns so far. */
export function beliefsAfter({ entries, questions }: Table, turns: readonly Turn[]): number[] {
  let weights = entries.map(() => 1);
  for (const turn of turns) {
    if (turn.kind === 'guess') weights[turn.entry] = 0;
    // "It depends" says nothing.
    else if (turn.answer !== 2) {
      const chances = likelihoods(questions[turn.question] as Question).map((row) => row[turn.answer] as number);
      weights = entries.map(
        ({ cells }, index) => (weights[index] as number) * (chances[cells[turn.question] as number] as number),
      );
    }
  }
  const total = weights.reduce((sum, weight) => sum + weight, 0);
  return weights.map((weight) => weight / total);
}

/** For one question, how much belief lies on each grade. */
export function beliefByGrade({ entries }: Table, beliefs: number[], question: number): number[] {
  const masses = [0, 0, 0, 0, 0];
  entries.forEach(({ cells }, index) => {
    (masses[cells[question] as number] as number) += beliefs[index] as number;
  });
  return masses;
}

function entropy(chances: number[]): number {
  return chances.reduce((bits, chance) => (chance > 0 ? bits - chance * Math.log2(chance) : bits), 0);
}

/** The bits that an answer is expected to tell: its own uncertainty, less the part that is mere noise. */
export function informationGain(table: Table, beliefs: number[], question: number): number {
  const [masses, rows] = [beliefByGrade(table, beliefs, question), likelihoods(table.questions[question] as Question)];
  const weighted = (value: (row: number[]) => number): number =>
    rows.reduce((sum, row, grade) => sum + (masses[grade] as number) * value(row), 0);
  return entropy(ANSWERS.map((answer) => weighted((row) => row[answer] as number))) - weighted(entropy);
}
