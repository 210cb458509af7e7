import { CLI, interleave, scratchHome, verdict } from './measure';

export function benchDraw(): void {
  const [bare, stocked] = [scratchHome(), scratchHome(5000)];
  const times = interleave(200, {
    node: () => bare.run(process.execPath, '-e', '0'),
    bare: () => bare.run(process.execPath, CLI),
    stocked: () => stocked.run(process.execPath, CLI),
  });
  for (const [label, time, limit] of [
    ['oracle', times.bare, 1.45],
    ['oracle, 5,000 own lines', times.stocked, 1.7],
  ] as const) {
    const ratio = time / times.node;
    verdict(
      label,
      `${ratio.toFixed(2)}× node (${time.toFixed(1)} / ${times.node.toFixed(1)} ms)`,
      `${limit}×`,
      ratio <= limit,
    );
  }
}
