import { expect, it } from 'vitest';
import { filled } from '../../src/cli/akinator/screen';

it('breaks lines between pieces, by the width on screen', () => {
  expect(filled(['Try', 'other', 'words'], ' ', 9)).toEqual(['Try other', 'words']);
  expect(filled(['大概是', '不是', '/a/long/path'], ' ', 9)).toEqual(['大概是', '不是', '/a/long/path']);
});
