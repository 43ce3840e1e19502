// The whole game in a narrow strip: a mark for each choice, under the chance to win where there is an opponent.

import type { Moment } from '../../core/analysis/moments.js';
import type { Review } from '../../core/analysis/review.js';
import type { Mark } from '../../core/records/summary.js';
import { percent } from '../../text/phrases.js';
import { chooseChartGlyph } from '../../text/report.js';
import { centreIn } from '../art/centre.js';
import type { Canvas } from '../paint/canvas.js';
import { TONES } from '../paint/palette.js';
import { MARK_LOOKS } from './marks.js';

export interface StripPoint {
  readonly mark: Mark | undefined;
  readonly endsTurn: boolean;
  /** The chance to win, where there is an opponent and it is solved. */
  readonly chance: number | undefined;
}

export function listStripPoints(review: Review, moments: readonly Moment[]): StripPoint[] {
  const { match, unit, values, win, decisions } = review;
  const marks = new Map(decisions.map(({ step, mark }) => [step, mark]));
  const hasOpponent = match.record.players.length > 1;
  const chances = unit === 'chance' ? values : win;
  return moments.map(({ step, endsTurn }, index) => ({
    mark: endsTurn ? undefined : marks.get(step),
    // Beside par, a turn that has ended waits for par's, and so comes several times.
    endsTurn: endsTurn && moments[index + 1] !== moments[index],
    chance: hasOpponent ? (chances?.[step] ?? undefined) : undefined,
  }));
}

/** The last point's chance is only the result, and so makes no chart by itself. */
export const hasChances = (points: readonly StripPoint[]): boolean =>
  points.slice(0, -1).some(({ chance }) => chance !== undefined);

const WIDEST_PITCH = 3;

/** Which column a point is drawn in. In a long game several points share one. */
const findColumn = (plot: Canvas, index: number, count: number): number =>
  Math.floor(((index + 0.5) * plot.width) / count);

const findPoint = (plot: Canvas, column: number, count: number): number =>
  Math.floor(((column + 0.5) * count) / plot.width);

function chooseGlyph({ mark, endsTurn }: StripPoint): string {
  if (mark) return MARK_LOOKS[mark].glyph;
  return endsTurn ? '│' : '·';
}

/** Where points share a column, the later in this list are drawn over the earlier. */
const DRAWING_ORDER = [undefined, 'best', 'slip', 'mistake'] as const;

function drawMarkRow(row: Canvas, points: readonly StripPoint[], current: number): void {
  const isRoomy = row.width >= 2 * points.length;
  // The ends of a crowded race's many short turns would hide its marks.
  const showsTurns = isRoomy || (row.width >= points.length && !hasChances(points));
  for (const wanted of DRAWING_ORDER) {
    for (const [index, point] of points.entries()) {
      if (point.mark !== wanted) continue;
      const isShown = wanted !== undefined || (point.endsTurn && showsTurns);
      const tone = wanted ? MARK_LOOKS[wanted].tone : 'muted';
      if (isShown) row.text(findColumn(row, index, points.length), 0, chooseGlyph(point), TONES[tone]);
    }
  }
  const here = points[current];
  if (!here) return;
  const x = findColumn(row, current, points.length);
  row.text(x, 0, chooseGlyph(here), TONES.chosen);
  if (!isRoomy) return;
  row.text(x - 1, 0, '[', TONES.chosen);
  row.text(x + 1, 0, ']', TONES.chosen);
}

function drawChances(chart: Canvas, points: readonly StripPoint[], current: number): void {
  const currentColumn = findColumn(chart, current, points.length);
  for (let x = 0; x < chart.width; x++) {
    const index = x === currentColumn ? current : findPoint(chart, x, points.length);
    const chance = points[index]?.chance;
    if (chance === undefined) continue;
    const colour = index === current ? 'gold' : 'good';
    for (let y = 0; y < chart.height; y++) {
      const glyph = chooseChartGlyph(chance, y, chart.height);
      if (glyph === '█' && chart.terminal.solid) chart.text(x, y, ' ', { bg: colour });
      else chart.text(x, y, glyph, { fg: colour });
    }
  }
}

const LONG_LABEL_FROM_WIDTH = 70;

/** Gives the width that the label takes. */
function drawChanceLabel(canvas: Canvas, chance: number | undefined): number {
  const label = canvas.width >= LONG_LABEL_FROM_WIDTH ? 'Chance to win' : 'Win';
  canvas.text(0, canvas.height - 2, label, TONES.muted);
  if (chance !== undefined) canvas.text(0, canvas.height - 1, percent(chance, 0), TONES.strong);
  return Math.max(label.length, '>99%'.length) + 1;
}

/** A canvas of one row gets only the marks. */
export function drawReviewStrip(canvas: Canvas, points: readonly StripPoint[], current: number): void {
  const showsChart = canvas.height > 1 && hasChances(points);
  const labelWidth = showsChart ? drawChanceLabel(canvas, points[current]?.chance) : 0;
  const room = canvas.width - labelWidth;
  const pitch = Math.min(WIDEST_PITCH, Math.floor(room / points.length));
  const width = showsChart || pitch === 0 ? room : pitch * points.length;
  const plot = canvas.part(labelWidth + centreIn(room, width), 0, width);
  if (showsChart) drawChances(plot.part(0, 0, width, plot.height - 1), points, current);
  drawMarkRow(plot.part(0, plot.height - 1), points, current);
  for (let x = 0; x < width; x++)
    plot.part(x, 0, 1).clickable({ name: 'click:step', index: findPoint(plot, x, points.length) });
}
