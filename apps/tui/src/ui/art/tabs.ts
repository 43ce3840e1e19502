import type { Canvas } from '../paint/canvas.js';
import { centreIn } from './centre.js';
import { drawSides, drawTray } from './wood.js';

const FRAME_FROM_ROWS = 10;
const TALL_TABS_FROM_ROWS = 12;

/** The games side by side along a rail, the chosen one lit. Gives the felt below. */
export function drawTabs(canvas: Canvas, titles: readonly string[], chosen: number): Canvas {
  const felt = canvas.height >= FRAME_FROM_ROWS ? drawTray(canvas, 'felt') : drawSides(canvas, 'felt');
  const rail = felt.part(0, 0, felt.width, felt.height >= TALL_TABS_FROM_ROWS ? 3 : 1);
  const tabWidth = Math.floor(felt.width / titles.length);
  rail.fill('well');
  for (const [index, title] of titles.entries()) {
    const left = index * tabWidth;
    const isLast = index === titles.length - 1;
    const tab = rail.part(left, 0, isLast ? rail.width - left : tabWidth);
    const isChosen = index === chosen;
    if (isChosen && tab.terminal.solid) tab.fill('felt');
    tab.clickable({ name: 'click:tab', index });
    const label = isChosen ? `▸ ${title}` : title;
    tab.aligned('centre', centreIn(tab.height, 1), label, { fg: isChosen ? 'gold' : 'dull', bold: isChosen });
  }
  return felt.part(0, rail.height);
}
