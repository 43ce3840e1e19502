import type { Canvas } from '../paint/canvas.js';
import { sides, tray } from './wood.js';

/** The games side by side along a rail, the chosen one lit. Gives the felt below. */
export function drawTabs(canvas: Canvas, titles: readonly string[], chosen: number): Canvas {
  const felt = (canvas.height >= 10 ? tray : sides)(canvas, 'felt');
  const rail = felt.part(0, 0, felt.width, felt.height >= 12 ? 3 : 1);
  const pitch = Math.floor(felt.width / titles.length);
  rail.fill('well');
  for (const [index, title] of titles.entries()) {
    const tab = rail.part(index * pitch, 0, index === titles.length - 1 ? undefined : pitch);
    const isChosen = index === chosen;
    if (isChosen && tab.terminal.solid) tab.fill('felt');
    tab.clickable({ name: 'click:tab', index });
    const label = isChosen ? `▸ ${title}` : title;
    tab.aligned('centre', tab.height >> 1, label, { fg: isChosen ? 'gold' : 'dull', bold: isChosen });
  }
  return felt.part(0, rail.height);
}
