import { expect, test } from 'vitest';
import { keepWholeParagraphs, pickFirstThatFits } from './fitting.js';

test('the fullest wording that fits is picked, by its width on the screen', () => {
  const wordings = ['日本語', 'four', 'no'];
  expect([6, 5, 3, 1].map((width) => pickFirstThatFits(wordings, width))).toEqual(['日本語', 'four', 'no', '']);
});

test('a paragraph that does not fit is left out, and so are all after it', () => {
  const paragraphs = [['a'], ['b', 'c'], ['d']];
  expect(keepWholeParagraphs(paragraphs, 2)).toEqual(['a']);
  expect(keepWholeParagraphs(paragraphs, 3)).toEqual(['a', 'b', 'c']);
  expect(keepWholeParagraphs(paragraphs, 5, [''])).toEqual(['a', '', 'b', 'c']);
  expect(keepWholeParagraphs(paragraphs, 6, [''])).toEqual(['a', '', 'b', 'c', '', 'd']);
});
