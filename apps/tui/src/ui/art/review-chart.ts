import { mistakesOf, type Review } from '../../core/analysis/review.js';
import { chartOf, GRADE_MARKS } from '../../reports/review.js';
import { fit } from '../../text/cells.js';
import { chartCell } from '../../text/report.js';
import type { Canvas } from '../paint/canvas.js';
import { type Colour, TONES } from '../paint/palette.js';

/** The standing at every step, with the mistakes and then the cursor on the last two rows. */
export function drawReviewChart(canvas: Canvas, review: Review, step: number): void {
  const { chart, scale } = chartOf(review);
  const rows = canvas.height - 2;
  const margin = Math.max(...scale.map((label) => label.length));
  canvas.text(0, 0, fit(scale[0], margin, 'right'), TONES.muted);
  canvas.text(0, rows - 1, fit(scale[1], margin, 'right'), TONES.muted);
  for (let y = 0; y < rows; y++) canvas.text(margin, y, y === 0 || y === rows - 1 ? '┤' : '│', TONES.muted);
  const plot = canvas.part(margin + 1, 0);
  // Lines at the top and at each quarter give a tall chart's columns something to be read against.
  for (const quarter of rows >= 12 ? [0, 1, 2, 3] : [])
    plot.text(0, Math.round((quarter * rows) / 4), '·'.repeat(plot.width - 1), TONES.muted);
  const width = plot.width - 1;
  const columnOf = (index: number): number => Math.floor(((index + 0.5) * width) / chart.length);
  const mistakes = mistakesOf(review);

  for (let x = 0; x < width; x++) {
    // When steps share a column, the one that matters most stands for them.
    const marked = [step, ...mistakes.map((mistake) => mistake.step)].find((index) => columnOf(index) === x);
    const index = marked ?? Math.min(chart.length - 1, Math.floor(((x + 0.5) * chart.length) / width));
    plot.part(x, 0, 1).clickable({ name: 'click:step', index });
    const colour: Colour =
      index === step ? 'gold' : mistakes.some((mistake) => mistake.step === index) ? 'bad' : 'coach';
    for (let row = 0; row < rows; row++) {
      const glyph = chartCell(chart[index] ?? 0, row, rows);
      if (glyph === '█' && canvas.terminal.solid) plot.text(x, row, ' ', { bg: colour });
      else if (glyph !== ' ') plot.text(x, row, glyph, { fg: colour });
    }
  }
  for (const { step: index, grade } of mistakes)
    plot.text(columnOf(index), rows, grade ? GRADE_MARKS[grade] : '', TONES.bad);
  plot.text(columnOf(step), rows + 1, '▲', TONES.accent);
}
