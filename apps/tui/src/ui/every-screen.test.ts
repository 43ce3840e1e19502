// The mouse and random keys, on every screen. test/monkey.test.ts does the same to the built app in a terminal.
import { readFileSync } from 'node:fs';
import { afterAll, expect, it } from 'vitest';
import { cellsIn } from '../../test/support/picture.js';
import { FILLING, LISTS, showScreen } from '../../test/support/screens.js';
import { KEY } from '../../test/support/terminal.js';
import { randomIndexFrom } from '../core/learn/picking.js';

const { up, down, left, right, enter, backspace, home, end } = KEY;
const KEYS = [
  up,
  down,
  down,
  left,
  right,
  right,
  enter,
  enter,
  backspace,
  home,
  end,
  ...' 1357hnyupegs?\t',
  '\x1b[27u',
];
const SCREENS = Object.entries({ ...FILLING, ...LISTS });
const visited = [];

it.each(SCREENS)(
  '%s takes the mouse wherever it shows a focus, and survives random keys and clicks',
  async (name, screen) => {
    const app = await showScreen(screen);
    const grid = app.paint();
    const deaf = cellsIn(grid).flatMap((row, y) =>
      row.flatMap(({ glyph, bg }, x) => (glyph === '▸' && bg === 'gold' && !grid.keyAt(x, y) ? [[x, y]] : [])),
    );
    expect(deaf).toEqual([]);

    const draw = randomIndexFrom(name);
    let crash;
    app.exited.catch((error) => (crash = error));
    for (let count = 0; count < 40 && !crash; count++) {
      // The last line is left alone, since it has the way to quit.
      if (draw(4) === 0) await app.click({ x: draw(80), y: draw(23) });
      else await app.send(KEYS[draw(KEYS.length)]);
    }
    expect(crash).toBeUndefined();
    visited.push(app.shown);
  },
);

afterAll(() => {
  const routes = readFileSync(`${import.meta.dirname}/routes.tsx`, 'utf8').match(/(?<=case ')\w+/g);
  const unseen = routes.filter((route) => !visited.some((shown) => shown.has(route)));
  if (visited.length === SCREENS.length) expect(unseen).toEqual([]);
});
