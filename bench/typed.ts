// TYPED=path npm run bench -- typed, where each row of the file is a domain, a tab and a question.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { loadTable } from '../src/akinator/game/knowledge';
import { withoutPersonal } from '../src/akinator/game/personal';
import { loadPhrasebook } from '../src/akinator/game/typed/phrasebook';
import { type Meaning, readTyped } from '../src/akinator/game/typed/reading';
import { DOMAINS } from '../src/akinator/state';
import { ROOT } from './measure';

export function benchTyped(): void {
  const path = process.env.TYPED;
  if (!path) {
    console.log('Typed questions: set TYPED to a file with rows of a domain, a tab and a question.');
    return;
  }
  const rows = readFileSync(path, 'utf8')
    .split(/\r?\n/)
    .map((row) => row.split('\t'));
  const skill = join(ROOT, 'skills', 'akinator');
  const counts = { 'at once': 0, list: 0, none: 0 };
  let slowest = 0;
  for (const domain of DOMAINS) {
    const table = withoutPersonal(loadTable(skill, domain));
    const book = loadPhrasebook(skill, domain, table);
    const label = (meaning: Meaning): string =>
      meaning.kind === 'guess'
        ? `Guess: ${table.entries[meaning.entry]?.name.en}`
        : `${table.questions[meaning.question]?.text.en}${meaning.isOpposite ? ' (opposite)' : ''}`;
    for (const [, typed = ''] of rows.filter(([name]) => name === domain)) {
      const start = process.cpuUsage();
      const { meanings, isClear } = readTyped(table, book, typed);
      const { user, system } = process.cpuUsage(start);
      slowest = Math.max(slowest, (user + system) / 1000);
      const outcome = isClear ? 'at once' : meanings.length > 0 ? 'list' : 'none';
      counts[outcome] += 1;
      console.log([domain, typed, outcome, meanings.map(label).join(' | ')].join('\t'));
    }
  }
  const totals = Object.entries(counts).map(([outcome, count]) => `${outcome} ${count}`);
  console.log(`${totals.join(', ')}; slowest ${slowest.toFixed(1)} ms of processor time`);
}
