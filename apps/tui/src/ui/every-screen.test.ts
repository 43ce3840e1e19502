// The mouse and random keys, on every screen. test/monkey.long.test.ts does the same to the built app in a terminal.
import { readFileSync } from 'node:fs';
import { afterAll, expect, it } from 'vitest';
import { IS_LONG } from '../../test/support/long-run.js';
import { listCells } from '../../test/support/picture.js';
import { FILLING, LISTS, showScreen } from '../../test/support/screens.js';
import { KEY } from '../../test/support/terminal.js';
import { makeRandomIndex } from '../core/learn/picking.js';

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
const KEYS_ON_EACH = IS_LONG ? 40 : 12;
const visited = [];

it.each(SCREENS)(
  '%s takes the mouse wherever it shows a focus, and survives random keys and clicks',
  async (name, screen) => {
    const app = await showScreen(screen);
    const grid = app.paint();
    const deaf = listCells(grid).flatMap((row, y) =>
      row.flatMap(({ glyph, bg }, x) => (glyph === '▸' && bg === 'gold' && !grid.targetAt(x, y)?.key ? [[x, y]] : [])),
    );
    expect(deaf).toEqual([]);

    const draw = makeRandomIndex(name);
    let crash;
    app.exited.catch((error) => (crash = error));
    for (let count = 0; count < KEYS_ON_EACH && !crash; count++) {
      // The last line is left alone, since it has the way to quit.
      if (draw(4) === 0) await app.click({ x: draw(80), y: draw(23) });
      else await app.send(KEYS[draw(KEYS.length)]);
    }
    expect(crash).toBeUndefined();
    visited.push(app.shown);
  },
);

/** A cell of each target that nothing is drawn over, by the name of the key that a click on it stands for. */
function cellsByTarget(grid) {
  const cells = new Map();
  for (const { area, key } of grid.targets) {
    const cell = { x: area.x + Math.floor(area.width / 2), y: area.y + Math.floor(area.height / 2) };
    if (grid.targetAt(cell.x, cell.y)?.key !== key) continue;
    cells.set(key.name, [...(cells.get(key.name) ?? []), cell]);
  }
  return cells;
}

/** Whether a click on any of these cells changes what is drawn, copies something or quits. */
async function doesSomething(app, cells) {
  const observe = () => {
    const { glyphs, pens } = app.paint();
    return `${glyphs.join('')} ${pens.join()} ${app.copied.length}`;
  };
  const before = observe();
  for (const cell of cells) {
    await app.click(cell);
    if (app.hasExited || observe() !== before) return true;
  }
  return false;
}

/** These dice and tiles are only pictures. A bare click is on a hint that lists several keys. */
const MEANT_TO_DO_NOTHING = [
  'click:die on menu',
  'click:die on choice',
  'click:die on today',
  'click:die on settings',
  'click:die on review',
  'click:tile on review',
  'click',
];

// One click may rightly do nothing, as on a tile when the game is over. But each kind of click that a screen offers
// must do something in at least one of the states in which it is shown here.
it('does something on every kind of click that a screen offers', async () => {
  const works = new Map();
  for (const [, screen] of SCREENS) {
    let app = await showScreen(screen);
    const route = [...app.shown].at(-1) ?? 'menu';
    for (const [target, cells] of cellsByTarget(app.paint())) {
      // The last line is made from the bindings in the same way on every screen.
      const kind = target.startsWith('click:') ? `${target} on ${route}` : target;
      if (works.get(kind) || MEANT_TO_DO_NOTHING.includes(kind)) continue;
      app ??= await showScreen(screen);
      works.set(kind, await doesSomething(app, cells));
      if (!works.get(kind)) continue;
      app.close();
      app = undefined;
    }
    app?.close();
  }
  const dead = [...works.keys()].filter((kind) => !works.get(kind));
  expect(dead.join(', ')).toBe('');
  expect(works.get('click:row on menu')).toBe(true);
});

afterAll(() => {
  const routes = readFileSync(`${import.meta.dirname}/routes.tsx`, 'utf8').match(/(?<=case ')\w+/g);
  const unseen = routes.filter((route) => !visited.some((shown) => shown.has(route)));
  if (visited.length === SCREENS.length) expect(unseen).toEqual([]);
});
