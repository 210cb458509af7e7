import { defineConfig } from 'tsup';

// CommonJS starts faster than ESM. Dependencies stay external, and so does the CLI from the draw's entry.
export default defineConfig({
  entry: {
    'dist/oracle': 'src/main.ts',
    'dist/cli': 'src/cli/main.ts',
    'skills/oracle/scripts/draw': 'src/skill/draw.ts',
  },
  outDir: '.',
  format: 'cjs',
  target: 'node20.19',
  removeNodeProtocol: false,
  silent: true,
  esbuildOptions(options) {
    options.charset = 'utf8';
  },
});
