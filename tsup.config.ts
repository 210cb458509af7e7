import { mkdirSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { resolve } from 'node:path';
import { defineConfig } from 'tsup';
import { traditionalPhrases } from './scripts/phrases.mjs';

// CommonJS starts faster than ESM. Dependencies stay external, and so does the CLI from the draw's entry.
export default defineConfig({
  entry: {
    'dist/oracle': 'src/main.ts',
    'dist/cli': 'src/cli/main.ts',
    'dist/worker': 'src/cli/worker.ts',
    'skills/oracle/scripts/draw': 'src/skill/draw-script.ts',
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
    for (const [name, text] of await createRequire(resolve('package.json'))('./dist/cli.cjs').derivedFiles()) {
      writeFileSync(`dist/${name}`, text);
    }
    writeFileSync('dist/phrases-zh-hant.json', `${JSON.stringify(traditionalPhrases(), null, 1)}\n`);
  },
  esbuildOptions(options) {
    options.charset = 'utf8';
  },
});
