import { expect, test } from 'vitest';
import { sandbox } from '../support/sandbox';

const SENT = 'Review\n\n### Input: standard input\n```text\nhello\n```\n';

test('-f - reads any input', () => {
  expect(sandbox().oracle(['-p', 'Review', '--render', '-f', '-'], { input: 'hello\n' }).stdout).toBe(SENT);
});

test('a piped diff is decoded file by file, and binary input is refused', () => {
  const utf8 = 'diff --git a/a b/a\n+中文\n';
  const latin1 = 'diff --git a/b b/b\n+Le café est très bon à côté.\n';
  const render = (input) => sandbox().oracle(['-p', 'Review', '--render', '-f', '-'], { input });
  expect(render(Buffer.concat([Buffer.from(utf8), Buffer.from(latin1, 'latin1')])).stdout).toContain(utf8 + latin1);
  expect(render(Buffer.from([0x89, 0x50, 0, 0, 0, 0xff, 1]))).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('-f FILE'),
  });
});

test('-p - and -f - are refused together', () => {
  expect(sandbox().oracle(['-p', '-', '--render', '-f', '-'], { input: 'hello' }).status).toBe(2);
});

test('--copy says so when there is no clipboard program', () => {
  const box = sandbox();
  expect(box.json(['-p', 'Why?', '--copy'], { env: { PATH: box.home } }).error.code).toBe('no-clipboard');
});
