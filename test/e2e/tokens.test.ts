import { readFileSync } from 'node:fs';
import { get_encoding } from 'tiktoken';
import { afterAll, expect, test } from 'vitest';
import { formatFile } from '../../src/consult/bundle/format';
import { estimateTokens } from '../../src/consult/bundle/tokens';

const o200k = get_encoding('o200k_base');
afterAll(() => o200k.free());

const read = (path) => readFileSync(new URL(`../../${path}`, import.meta.url), 'utf8').slice(0, 40_000);
const bundled = (path) => formatFile(path, read(path));

function expectClose(text) {
  const ratio = estimateTokens(text) / o200k.encode_ordinary(text).length;
  expect(ratio).toBeGreaterThanOrEqual(0.9);
  expect(ratio).toBeLessThanOrEqual(1.2);
}

const SAMPLES = [
  ['TypeScript', 'node_modules/zod/src/v4/core/schemas.ts'],
  ['declarations', 'node_modules/@types/node/fs.d.ts'],
  ['JavaScript', 'node_modules/commander/lib/command.js'],
  ['minified code', 'node_modules/protobufjs/dist/protobuf.min.js'],
  ['a lockfile', 'package-lock.json'],
  ['JSON', 'node_modules/vitest/package.json'],
  ['shell', 'skills/oracle/settings.sh'],
  ['Markdown', 'node_modules/commander/Readme.md'],
  ['prose', 'node_modules/playwright-core/LICENSE'],
  ['simplified Chinese with English', 'node_modules/opencc-js/README-zh-CN.md'],
  ['traditional Chinese with English', 'node_modules/@biomejs/biome/README.zh-TW.md'],
  ['Chinese in code', 'node_modules/zod/src/v4/locales/zh-CN.ts'],
  ['Chinese alone', 'skills/oracle/answers-zh.txt'],
];

test.each(SAMPLES)('the estimate is close to o200k on %s, bundled', (_, path) => expectClose(bundled(path)));

test.each(SAMPLES)('the estimate is close to o200k on %s, as a prompt', (_, path) => expectClose(read(path)));

test('the estimate is close to o200k on JSON without blanks', () =>
  expectClose(JSON.stringify(JSON.parse(read('node_modules/vitest/package.json')))));

test('the estimate is close to o200k on a mixed bundle', () =>
  expectClose(SAMPLES.map(([, path]) => bundled(path).slice(0, 3000)).join('')));
