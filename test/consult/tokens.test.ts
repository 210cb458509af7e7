import { expect, test } from 'vitest';
import { estimateTokens } from '../../src/consult/bundle/tokens';
import { tokensFor } from '../../src/consult/providers/models';

// The counts are o200k's. A single line is a rough case: the e2e tier holds whole files to closer bounds.
test.each([
  ['export function add(left: number, right: number): number {\n  return left + right;\n}\n', 20],
  ['The test passes on my machine, but fails about once in ten runs on the server. What should I look at first?', 25],
  ['这个测试在我的电脑上可以通过，但是在服务器上有时会失败。我应该先检查什么？', 22],
])('the estimate is close on %j', (text, count) => {
  expect(estimateTokens(text) / count).toBeGreaterThanOrEqual(0.8);
  expect(estimateTokens(text) / count).toBeLessThanOrEqual(1.4);
});

test('no text is no tokens', () => expect(estimateTokens('')).toBe(0));

test.each([
  ['gpt-5.5-pro', 1000],
  ['llama3:8b', 1000],
  ['claude-3-5-haiku-20241022', 1200],
  ['claude-sonnet-4-20250514', 1200],
  ['claude-haiku-4-5-20251001', 1200],
  ['anthropic/claude-opus-4.6', 1200],
  ['claude-opus-4-7', 1560],
  ['anthropic/claude-opus-4.8:nitro', 1560],
  ['claude-sonnet-5', 1560],
  ['claude-fable-5-1', 1560],
])('%s counts an estimate of 1000 as %i', (model, tokens) => expect(tokensFor(model, 1000)).toBe(tokens));
