import { isDeepStrictEqual } from 'node:util';
import type { Boards, Recorded } from '../../akinator/leaderboard';
import { MODE_NAMES, type Mode, type Outcome, type Score, userWon } from '../../akinator/ranking';
import type { Proof } from '../../akinator/secrets';
import type { Lang } from '../../platform/language';
import { tableLines } from '../table';
import { WORDS } from './words';

const ENGLISH = {
  columns: ['Run', 'Secret', 'Domain', 'Questions', 'Outcome', 'Date', 'Note'],
  board: (mode: string, limit: string, isTerminal: boolean): string =>
    `${mode} · ${limit === 'none' ? 'no limit' : `${limit} turns`} · ${isTerminal ? 'in the terminal' : 'with Claude'}`,
  best: 'best',
  worst: 'worst',
  won: 'you won',
  lost: 'you lost',
  withClaude: {
    'claude-guesses': { guessed: 'Claude guessed', 'not-guessed': 'stumped Claude' },
    'user-guesses': { guessed: 'you guessed', 'not-guessed': 'you lost' },
  },
  domains: { character: 'character', animal: 'animal', object: 'object' },
  empty: 'No games are recorded yet.',
  first: 'Your first run on this board.',
  newBest: 'A new best!',
  newWorst: 'A new worst. It happens.',
  neither: 'Neither your best nor your worst.',
  secret: 'Secret',
  salt: 'Salt',
  hash: 'Hash',
  verified: '✓ The secret matches the announced hash. Check it yourself:',
  failed: '✗ VERIFICATION FAILED: the secret does not match the announced hash. See for yourself:',
};

export const LABELS: Record<Lang, typeof ENGLISH> = {
  en: ENGLISH,
  zh: {
    columns: ['纪录', '谜底', '类别', '题数', '结果', '日期', '备注'],
    board: (mode, limit, isTerminal) =>
      `${mode} · ${limit === 'none' ? '不限轮数' : `${limit} 轮`} · ${isTerminal ? '终端' : 'Claude'}`,
    best: '最佳',
    worst: '最差',
    won: '你赢了',
    lost: '你输了',
    withClaude: {
      'claude-guesses': { guessed: 'Claude 猜中了', 'not-guessed': '难倒了 Claude' },
      'user-guesses': { guessed: '你猜中了', 'not-guessed': '你输了' },
    },
    domains: { character: '人物', animal: '动物', object: '物品' },
    empty: '还没有对局记录。',
    first: '这是你在这张榜上的第一局。',
    newBest: '新的最佳纪录！',
    newWorst: '新的最差纪录，难免的。',
    neither: '这局不是最佳，也不是最差。',
    secret: '谜底',
    salt: '盐值',
    hash: '哈希',
    verified: '✓ 谜底与开局公布的哈希一致。你可以自己验证：',
    failed: '✗ 验证失败：谜底与开局公布的哈希不一致。你可以自己验证：',
  },
};

function outcomeWords(mode: Mode, outcome: Outcome, lang: Lang): string {
  const labels = LABELS[lang];
  if (mode === 'claude-guesses' || mode === 'user-guesses') return labels.withClaude[mode][outcome];
  return labels[userWon(mode, outcome) ? 'won' : 'lost'];
}

/** Each board is a table under its name, which as a column would not fit a narrow terminal. */
export function boardLines(boards: Boards, lang: Lang): string[] {
  const labels = LABELS[lang];
  const lines = Object.entries(boards).flatMap(([name, board]) => {
    const mode = MODE_NAMES.find((candidate) => name.startsWith(`${candidate}/`));
    const row = (rank: string, { secret, domain, questions, outcome, date, note }: Score): unknown[] => {
      const result = mode ? outcomeWords(mode, outcome, lang) : outcome;
      return [rank, secret, labels.domains[domain] ?? domain, questions, result, date, note];
    };
    const asks = WORDS[lang].modes[mode?.endsWith('user-guesses') ? 'user-guesses' : 'oracle-guesses'];
    const title = mode ? labels.board(asks, name.slice(mode.length + 1), mode.startsWith('terminal')) : name;
    const worst = isDeepStrictEqual(board.best, board.worst) ? [] : [row(labels.worst, board.worst)];
    return ['', title, ...tableLines([labels.columns, row(labels.best, board.best), ...worst])];
  });
  return lines.length > 0 ? lines.slice(1) : [labels.empty];
}

export function recordedLines(recorded: Recorded, lang: Lang): string[] {
  const { board, new_best: isBest, new_worst: isWorst } = recorded;
  const labels = LABELS[lang];
  if (!isBest && !isWorst) return [labels.neither];
  const news = isBest && isWorst ? labels.first : isBest ? labels.newBest : labels.newWorst;
  return [news, ...boardLines({ [board]: recorded }, lang)];
}

export function proofLines({ secret, salt, hash, verified, check_command: command }: Proof, lang: Lang): string[] {
  const labels = LABELS[lang];
  const facts = tableLines([
    [labels.secret, secret],
    [labels.salt, salt],
    [labels.hash, hash],
  ]);
  return [...facts, verified ? labels.verified : labels.failed, command];
}
