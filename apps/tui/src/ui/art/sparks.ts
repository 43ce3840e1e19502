import type { Canvas } from '../paint/canvas.js';
import type { Colour } from '../paint/palette.js';
import { scatter } from './scatter.js';

const COLOURS_BY_AGE: readonly Colour[] = ['ivory', 'gold', 'gold', 'coral', 'goldShade'];

/** Fireworks from a cell: bursts that fly out, fall and fade. Nothing is left of them at a progress of 1. */
export function drawSparks(
  canvas: Canvas,
  from: { readonly x: number; readonly y: number },
  progress: number,
  bursts: number,
): void {
  const reach = Math.max(canvas.height * 1.2, canvas.width / (bursts + 1));
  for (let burst = 0; burst < bursts; burst++) {
    const age = progress * (1 + 0.3 * (bursts - 1)) - 0.3 * burst;
    const offset = burst === 0 ? 0 : (burst % 2 === 0 ? 1 : -1) * canvas.width * (0.2 + 0.15 * scatter(burst, 0));
    for (let spark = 0; age > 0 && spark < reach * 2.5; spark++) {
      const life = age / (0.6 + 0.4 * scatter(spark, burst + 1));
      if (life >= 1) continue;
      const [angle, flown] = [
        scatter(spark, burst + 20) * 2 * Math.PI,
        reach * (0.35 + 0.65 * scatter(spark, burst + 40)) * (1 - (1 - age) ** 3),
      ];
      const x = Math.round(from.x + offset + Math.cos(angle) * flown);
      const y = Math.round(2 * from.y + Math.sin(angle) * flown * 0.7 + age ** 2 * canvas.height * 0.6);
      const colour = COLOURS_BY_AGE[Math.floor(life * COLOURS_BY_AGE.length)] ?? 'gold';
      if (canvas.terminal.solid) canvas.pixel(x, y, colour);
      else canvas.text(x, y >> 1, life < 0.6 ? '*' : '.', { fg: colour, bold: true });
    }
  }
}
