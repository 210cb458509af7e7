import { execFileSync } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import { defineConfig } from 'tsup';

// CommonJS starts faster than ESM. Dependencies stay external, and so does the CLI from the draw's entry.
export default defineConfig({
  entry: {
    'dist/oracle': 'src/main.ts',
    'dist/cli': 'src/cli/main.ts',
    'dist/worker': 'src/cli/worker.ts',
    'skills/oracle/scripts/draw': 'src/skill/draw.ts',
    'skills/akinator/scripts/akinator': 'src/skill/akinator.ts',
  },
  outDir: '.',
  format: 'cjs',
  outExtension: () => ({ js: '.cjs' }),
  target: 'node20.19',
  removeNodeProtocol: false,
  silent: true,
  async onSuccess() {
    mkdirSync('dist/completions', { recursive: true });
    for (const shell of ['bash', 'zsh', 'fish']) {
      writeFileSync(
        `dist/completions/oracle.${shell}`,
        execFileSync(process.execPath, ['dist/oracle.cjs', 'completion', shell]),
      );
    }
  },
  esbuildOptions(options) {
    options.charset = 'utf8';
  },
});
