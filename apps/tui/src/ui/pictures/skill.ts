// The felt of Statistics: for each game, the level, the way to the next, and accuracy week by week.

import type { Week } from '../../core/analysis/skill.js';
import type { GameProfile } from '../../core/learn/profile.js';
import {
  describeNextLevel,
  describeRecent,
  describeTrend,
  listRecentWeeks,
  measureProgress,
  nameLevel,
} from '../../reports/statistics.js';
import { describeMarks } from '../../reports/verdict.js';
import { widthOf } from '../../text/cells.js';
import { shortDayText } from '../../text/dates.js';
import { percent } from '../../text/phrases.js';
import { centreIn } from '../art/centre.js';
import { drawSides, drawTray } from '../art/wood.js';
import type { Canvas } from '../paint/canvas.js';
import type { Style } from '../paint/palette.js';
import { drawAccuracy } from './accuracy.js';

const QUIET: Style = { fg: 'feltText' };
const STRONG: Style = { fg: 'ivory', bold: true };
const GOLD: Style = { fg: 'gold', bold: true };

/** A date such as "30 Nov", and a column between it and the next. */
const NARROWEST_WEEK = 7;
const WIDEST_WEEK = 14;
const NARROWEST_PANEL = 34;

/** A line that does not fit is left out, not cut. */
function drawIfItFits(canvas: Canvas, y: number, text: string, style: Style): void {
  if (widthOf(text) <= canvas.width) canvas.aligned('centre', y, text, style);
}

function drawProgress(row: Canvas, skill: GameProfile): void {
  const goal = describeNextLevel(skill);
  const length = row.width - widthOf(goal) - 1;
  const filled = Math.round(measureProgress(skill) * length);
  row.text(0, 0, '▇'.repeat(filled), GOLD);
  row.text(filled, 0, '─'.repeat(length - filled), QUIET);
  row.aligned('right', 0, goal, QUIET);
}

/** A week's figure on a tile, which stands on a post above the date. */
function drawWeek(column: Canvas, week: Week, top: number, isLatest: boolean): void {
  const dateRow = column.height - 1;
  const middle = centreIn(column.width, 1);
  for (let y = top + 1; y < dateRow; y++) column.text(middle, y, '│', QUIET);
  const tile = column.part(0, top, column.width, 1);
  const figure = percent(week.accuracy, 0);
  if (column.terminal.solid) {
    tile.fill(isLatest ? 'gold' : 'ivory');
    tile.aligned('centre', 0, figure, { fg: 'ink', bold: true });
  } else {
    tile.aligned('centre', 0, figure, isLatest ? GOLD : STRONG);
  }
  column.aligned('centre', dateRow, shortDayText(week.start), QUIET);
}

// The chart spans at least this much accuracy, so that a change of one point does not look like a leap.
const SMALLEST_SPAN = 0.1;

function drawWeeks(chart: Canvas, weeks: readonly Week[]): void {
  const pitch = Math.min(WIDEST_WEEK, Math.floor((chart.width + 1) / weeks.length));
  const left = Math.floor((chart.width + 1 - pitch * weeks.length) / 2);
  const highest = Math.max(...weeks.map(({ accuracy }) => accuracy));
  const lowest = Math.min(...weeks.map(({ accuracy }) => accuracy));
  const span = Math.max(SMALLEST_SPAN, highest - lowest);
  // Weeks that do not fill the span stand high when they are good, and low when they are poor.
  const spare = span - (highest - lowest);
  const atTheTop = highest + spare * (1 - highest);
  const lowestRow = chart.height - 2;
  for (const [index, week] of weeks.entries()) {
    const top = Math.round(((atTheTop - week.accuracy) / span) * lowestRow);
    drawWeek(chart.part(left + index * pitch, 0, pitch - 1), week, top, index === weeks.length - 1);
  }
}

/** The rows that the trend needs for a chart, for its heading too, and for free rows around the chart. */
const TREND_FROM = { chart: 3, heading: 5, gaps: 11 };

function drawTrend(canvas: Canvas, skill: GameProfile): void {
  const fitting = Math.floor((canvas.width + 1) / NARROWEST_WEEK);
  const recent = listRecentWeeks(skill).slice(-fitting);
  const trend = describeTrend(recent);
  if (recent.length === 0 || canvas.height < TREND_FROM.chart) {
    drawIfItFits(canvas, centreIn(canvas.height, 1), trend, QUIET);
    return;
  }
  const headingRows = canvas.height >= TREND_FROM.heading ? 1 : 0;
  const gap = canvas.height >= TREND_FROM.gaps ? 1 : 0;
  if (headingRows > 0) canvas.aligned('centre', 0, 'Accuracy by week', QUIET);
  const chartTop = headingRows + gap;
  drawWeeks(canvas.part(0, chartTop, canvas.width, canvas.height - chartTop - gap - 1), recent);
  drawIfItFits(canvas, canvas.height - 1, trend, STRONG);
}

/** The lines under the level, the most important first. */
function listDetails(skill: GameProfile): string[] {
  const details: string[] = [];
  const recent = describeRecent(skill);
  if (recent) details.push(recent, describeMarks(skill.marks));
  if (skill.puzzleRating !== undefined) details.push(`Puzzle rating ${skill.puzzleRating}`);
  return details;
}

const FIGURE_SHARE = 0.25;
const LEVEL_ROWS = 2;
const LOWEST_TREND = 5;
const LOWEST_WITH_A_FIGURE = 17;

function drawPanel(panel: Canvas, skill: GameProfile): void {
  const { width, height } = panel;
  panel.text(0, 0, skill.game.title, STRONG);
  panel.aligned('right', 0, skill.level ? `Level: ${nameLevel(skill)}` : nameLevel(skill), GOLD);
  drawProgress(panel.part(0, 1, width, 1), skill);
  let y = LEVEL_ROWS;
  if (skill.level && skill.accuracy !== null && height >= LOWEST_WITH_A_FIGURE) {
    const rows = Math.floor(height * FIGURE_SHARE);
    drawAccuracy(panel.part(0, y + 1, width, rows), skill.accuracy);
    y += rows + 2;
  }
  const details = listDetails(skill).slice(0, Math.max(0, height - y - LOWEST_TREND));
  for (const [row, detail] of details.entries()) drawIfItFits(panel, y + row, detail, QUIET);
  y += details.length;
  if (height - y > LOWEST_TREND) y++;
  if (y < height) drawTrend(panel.part(0, y), skill);
}

function drawDivider(area: Canvas): void {
  for (let y = 0; y < area.height; y++) area.text(0, y, '│', { fg: 'feltDark' });
}

const FRAME_FROM_ROWS = 13;
const MARGINS = { fromRows: 15, columnsForEach: 14 };

/** A panel for each game: side by side in a wide window, and one above the other in a narrow one. */
export function drawSkills(canvas: Canvas, skills: readonly GameProfile[]): void {
  const felt = canvas.height >= FRAME_FROM_ROWS ? drawTray(canvas, 'felt') : drawSides(canvas, 'felt');
  const count = skills.length;
  const isSideBySide = felt.width >= (NARROWEST_PANEL + 3) * count;
  const width = isSideBySide ? Math.floor(felt.width / count) : felt.width;
  const height = isSideBySide ? felt.height : Math.floor(felt.height / count);
  const spareOnEachSide = Math.max(0, centreIn(width, NARROWEST_PANEL));
  const across = Math.min(spareOnEachSide, Math.floor(width / MARGINS.columnsForEach));
  const down = height >= MARGINS.fromRows ? 1 : 0;
  for (const [index, skill] of skills.entries()) {
    const area = isSideBySide ? felt.part(index * width, 0, width) : felt.part(0, index * height, width, height);
    if (isSideBySide && index > 0) drawDivider(area);
    drawPanel(area.part(across, down, width - 2 * across, height - 2 * down), skill);
  }
}
