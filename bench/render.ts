import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { CLI, interleave, median, ROOT, scratchHome, verdict } from './measure';

const REPOMIX = join(ROOT, '.tools', 'node_modules', '.bin', 'repomix');

export function benchRender(): void {
  if (!existsSync(REPOMIX)) throw new Error('repomix is missing. Run: npm install --prefix .tools repomix');
  for (const count of [2000, 20_000]) {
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
    const [ours, theirs] = [median(peaks.ours), median(peaks.theirs)];
    const ratio = times.ours / times.theirs;
    verdict(
      `render ${count} files, time`,
      `${ratio.toFixed(2)}× repomix (${times.ours.toFixed(0)} / ${times.theirs.toFixed(0)} ms)`,
      '0.33×',
      ratio <= 1 / 3,
    );
    verdict(
      `render ${count} files, memory`,
      `${(ours / theirs).toFixed(2)}× repomix (${ours.toFixed(0)} / ${theirs.toFixed(0)} MB)`,
      '0.50×',
      ours <= theirs / 2,
    );
  }
}
