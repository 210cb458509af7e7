import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { CLI, interleave, median, ROOT, scratchHome, verdict } from './measure';

const REPOMIX = join(ROOT, '.tools', 'node_modules', '.bin', 'repomix');
// With few files, most of the cost is Node's own start.
const SIZES = [
  { count: 2000, timeBudget: 1 / 3, memoryBudget: 1 / 2 },
  { count: 20_000, timeBudget: 0.2, memoryBudget: 1 / 3 },
];

export function benchRender(): void {
  if (!existsSync(REPOMIX)) throw new Error('repomix is missing. Run: npm install --prefix .tools repomix');
  for (const { count, timeBudget, memoryBudget } of SIZES) {
    const home = scratchHome();
    for (let index = 0; index < count; index++) {
      const rows = Array.from({ length: 15 }, (_, row) =>
        `export const value${row} = compute(${index}, "row");`.padEnd(43),
      );
      home.write(`project/src/part${index % 100}/file${index}.ts`, `${rows.join('\n')}\n`);
    }
    home.write('project/.gitignore', 'node_modules/\n*.log\n.env\n');
    home.run('git', 'init', '-q', 'project');
    const peaks = { ours: [] as number[], theirs: [] as number[] };
    // GNU time reports the peak resident memory, in kilobytes.
    const job =
      (name: keyof typeof peaks, ...command: string[]) =>
      (): number =>
        peaks[name].push(
          Number(
            home.run(
              'sh',
              '-c',
              'cd project && env time -f %M -o ../peak "$@" >../bundle && cat ../peak',
              'sh',
              ...command,
            ),
          ) / 1024,
        );
    const times = interleave(5, {
      ours: job('ours', process.execPath, CLI, '-p', 'Review', '-f', 'src', '--render'),
      theirs: job('theirs', process.execPath, REPOMIX, '--stdout', '--style', 'markdown', '--output-show-line-numbers'),
    });
    const ours = median(peaks.ours);
    const theirs = median(peaks.theirs);
    const ratio = times.ours / times.theirs;
    verdict(
      `render ${count} files, time`,
      `${ratio.toFixed(2)}× repomix (${times.ours.toFixed(0)} / ${times.theirs.toFixed(0)} ms)`,
      `${timeBudget.toFixed(2)}×`,
      ratio <= timeBudget,
    );
    verdict(
      `render ${count} files, memory`,
      `${(ours / theirs).toFixed(2)}× repomix (${ours.toFixed(0)} / ${theirs.toFixed(0)} MB)`,
      `${memoryBudget.toFixed(2)}×`,
      ours <= theirs * memoryBudget,
    );
  }
}
