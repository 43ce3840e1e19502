import { LEVELS } from '../../core/analysis/accuracy.js';
import type { Skill } from '../../core/analysis/skill.js';
import { levelName, nextLevelText, trendChart } from '../../reports/statistics.js';
import { chartCell } from '../../text/report.js';
import { sides, tray } from '../art/wood.js';
import type { Canvas } from '../paint/canvas.js';
import { drawAccuracy } from './accuracy.js';

function drawLevel(canvas: Canvas, skill: Skill): void {
  const top = (canvas.height - 3) >> 1;
  const pips = LEVELS.map((_, level) => (level <= (skill.level ?? -1) ? '●' : '·')).join(' ');
  canvas.aligned('centre', top, levelName(skill).toUpperCase(), { fg: 'gold', bold: true });
  canvas.aligned('centre', top + 1, pips, { fg: 'gold' });
  canvas.aligned('centre', top + 2, nextLevelText(skill), { fg: 'feltText' });
}

function drawTrend(canvas: Canvas, skill: Skill): void {
  const { chart, scale } = trendChart(skill);
  const rows = canvas.height - 1;
  const plot = canvas.part(5, 0, canvas.width - 5, rows);
  canvas.text(0, 0, scale[0], { fg: 'feltText' });
  canvas.text(0, rows - 1, scale[1].padStart(4), { fg: 'feltText' });
  canvas.part(5, rows).aligned('centre', 0, 'over time', { fg: 'feltText' });
  plot.fill('feltDark');
  for (let x = 0; x < plot.width; x++) {
    const at = Math.floor((x * chart.length) / plot.width);
    const [height = 0, colour] = [chart[at], at === chart.length - 1 ? 'gold' : 'feltText'] as const;
    const isGap = plot.width >= 3 * chart.length && Math.floor(((x + 1) * chart.length) / plot.width) > at;
    const pixels = Math.max(1, Math.round(height * 2 * rows));
    if (isGap) continue;
    if (plot.terminal.solid) plot.pixels({ x, y: 2 * rows - pixels, width: 1, height: pixels }, colour);
    else for (let row = 0; row < rows; row++) plot.text(x, row, chartCell(height, row, rows), { fg: colour });
  }
}

/** The level, the accuracy and how it has moved, side by side as far as there is room. */
export function drawSkill(canvas: Canvas, skill: Skill): void {
  const felt = (canvas.height >= 7 ? tray : sides)(canvas, 'felt');
  const hasTrend = skill.trend.length > 1 && felt.width >= 56 && felt.height >= 4;
  const own = hasTrend ? Math.max(36, Math.floor(felt.width * 0.48)) : felt.width;
  const split = skill.accuracy === null ? own : Math.max(23, Math.floor(own * (hasTrend ? 0.55 : 0.6)));
  drawLevel(felt.part(0, 0, split), skill);
  if (skill.accuracy !== null) drawAccuracy(felt.part(split, 0, own - split - 1), skill.accuracy);
  const margin = Number(felt.height >= 7);
  if (hasTrend) drawTrend(felt.part(own + 1, margin, felt.width - own - 3, felt.height - margin), skill);
}
