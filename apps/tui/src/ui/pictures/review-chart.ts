import { mistakesOf, type Review } from '../../core/analysis/review.js';
import { type Chart, chartOf, GRADE_MARKS, winChartOf } from '../../reports/review.js';
import { fit } from '../../text/cells.js';
import { percent } from '../../text/phrases.js';
import { chartCell } from '../../text/report.js';
import { toned } from '../../text/rich.js';
import type { Canvas } from '../paint/canvas.js';
import { type Colour, TONES } from '../paint/palette.js';

/** Where a step of the game is drawn: at the last charted step that is not after it. */
const placeOf = ({ steps }: Chart, step: number): number =>
  Math.max(
    0,
    steps.findLastIndex((each) => each <= step),
  );

const columnOf = (plot: Canvas, { steps }: Chart, place: number): number =>
  Math.floor(((place + 0.5) * plot.width) / steps.length);

function drawColumns(
  canvas: Canvas,
  margin: number,
  figure: Chart,
  usual: Colour,
  marks: ReadonlyMap<number, Colour>,
): void {
  const { chart, scale, steps } = figure;
  const rows = canvas.height;
  canvas.text(0, rows - 1, fit(scale[1], margin, 'right'), TONES.muted);
  canvas.text(0, 0, fit(scale[0], margin, 'right'), TONES.muted);
  for (let y = 0; y < rows; y++) canvas.text(margin, y, y === 0 || y === rows - 1 ? '┤' : '│', TONES.muted);
  const plot = canvas.part(margin + 1, 0, canvas.width - margin - 2);
  // Lines at the top and at each quarter give a tall chart's columns something to be read against.
  for (const quarter of rows >= 12 ? [0, 1, 2, 3] : [])
    plot.text(0, Math.round((quarter * rows) / 4), '·'.repeat(plot.width), TONES.muted);
  // When steps share a column, the one that matters most stands for them.
  const marked = new Map(Array.from(marks.keys(), (place) => [columnOf(plot, figure, place), place]));
  for (let x = 0; x < plot.width; x++) {
    const place = marked.get(x) ?? Math.floor(((x + 0.5) * chart.length) / plot.width);
    const [height = Number.NaN, colour] = [chart[place], marks.get(place) ?? usual];
    plot.part(x, 0, 1).clickable({ name: 'click:step', index: steps[place] });
    for (let row = 0; row < rows && !Number.isNaN(height); row++) {
      const glyph = chartCell(height, row, rows);
      if (glyph === '█' && canvas.terminal.solid) plot.text(x, row, ' ', { bg: colour });
      else if (glyph !== ' ') plot.text(x, row, glyph, { fg: colour });
    }
  }
}

/** The standing at every step, with the mistakes and then the cursor under it. A match has its chance to win above. */
export function drawReviewChart(canvas: Canvas, review: Review, step: number): void {
  const [main, win] = [chartOf(review), winChartOf(review)];
  const mistakes = mistakesOf(review);
  const margin = Math.max(...[...main.scale, ...(win?.scale ?? [])].map((label) => label.length));
  const cursor = [placeOf(main, step), 'gold'] as const;
  const top = win && canvas.height >= 6 ? Math.floor(canvas.height * 0.4) : 0;
  if (win && top > 0) {
    const share = review.win?.[step] ?? undefined;
    canvas
      .part(margin + 1, 0)
      .line(0, [toned('good', 'Chance to win'), share === undefined ? '' : ` ${percent(share)}`]);
    drawColumns(canvas.part(0, 1, canvas.width, top - 1), margin, win, 'good', new Map([cursor]));
  }
  const marks = new Map<number, Colour>([
    ...mistakes.map((mistake) => [placeOf(main, mistake.step), 'bad'] as const),
    cursor,
  ]);
  drawColumns(canvas.part(0, top, canvas.width, canvas.height - top - 2), margin, main, 'coach', marks);
  const under = canvas.part(margin + 1, canvas.height - 2);
  const columnAt = (at: number): number => columnOf(under.part(0, 0, under.width - 1), main, placeOf(main, at));
  for (const { step: at, grade } of mistakes) under.text(columnAt(at), 0, grade ? GRADE_MARKS[grade] : '', TONES.bad);
  let free = 0;
  for (const x of review.decisions.flatMap(({ parMove, step: at }) => (parMove ? columnAt(at) : [])))
    if (x >= free) free = under.text(x, 1, x + 4 <= under.width ? '└par' : '└', TONES.coach);
  under.text(columnAt(step), 1, '▲', TONES.accent);
}
