// The laws of the layout, on every screen and at many sizes, with the longest names and scores.

import { describe, expect, it } from 'vitest';
import { brink } from '../../test/support/brink.js';
import { IS_LONG } from '../../test/support/long-run.js';
import { paintWatching } from '../../test/support/paint-watching.js';
import { ASCII, FULL_COLOUR, listLines } from '../../test/support/picture.js';
import { FILLING, LISTS, LOST_BOX, play, showScreen } from '../../test/support/screens.js';
import { newServices, showApp } from '../../test/support/show-app.js';
import { KEY } from '../../test/support/terminal.js';
import { shutTheBox } from '../games/box/game.js';
import { eyesHaveIt } from '../games/eyes/game.js';
import { backgroundOf } from './paint/grid.js';

const NAMED = [
  [40, 16],
  [60, 20],
  [79, 23],
  [80, 24],
  [100, 30],
  [120, 35],
  [160, 48],
  [210, 56],
];
const ODD = [
  [41, 17],
  [45, 50],
  [53, 19],
  [59, 22],
  [66, 21],
  [72, 27],
  [90, 16],
  [107, 28],
  [108, 22],
  [129, 25],
  [130, 40],
  [200, 18],
];

// `npm test` draws only these, in colour and in ASCII.
const FEW = [
  [40, 16],
  [45, 50],
  [60, 20],
  [80, 24],
  [108, 22],
  [120, 35],
];
const FEWEST = [
  [40, 16],
  [80, 24],
];

/** The most rows in a run with nothing in them. The side panel's edges do not count as something. */
function tallestBand({ width, height, glyphs, pens }) {
  const leftOfPanel = Math.floor(width * 0.65);
  let tallest = 0;
  let band = 0;
  for (let y = 0; y < height; y++) {
    const start = y * width;
    const row = glyphs.slice(start, start + leftOfPanel);
    const isBare = row.every((glyph, x) => glyph === ' ' && backgroundOf(pens[start + x]) === 0);
    band = isBare ? band + 1 : 0;
    tallest = Math.max(tallest, band);
  }
  return tallest;
}

describe.each([
  [FULL_COLOUR, IS_LONG ? [...NAMED, ...ODD] : FEW],
  [ASCII, IS_LONG ? NAMED : FEWEST],
])('in %o', (terminal, sizes) => {
  it.each(Object.entries({ ...FILLING, ...LISTS }))(
    '%s cuts nothing, wastes no band, and shows the way to quit',
    async (name, screen) => {
      const app = await showScreen(screen, terminal);
      const faults = [];
      for (const [columns, rows] of sizes) {
        app.resize(columns, rows);
        const { grid, lost } = paintWatching(app);
        const lines = listLines(grid);
        const found = [...lost];
        if (terminal === ASCII && /[^ -~]/.test(lines.join(''))) found.push('not ASCII');
        if (name in FILLING && tallestBand(grid) >= rows / 5) found.push('an empty band');
        if (!/\S quit/.test(lines.at(-1))) found.push('no way to quit');
        faults.push(...found.map((fault) => `${columns}×${rows}: ${fault}`));
      }
      expect(faults).toEqual([]);
    },
  );
});

it('puts the score sheet, the ranking and the last moves beside the board in a wide window', async () => {
  const services = newServices({ coach: 'always' });
  const app = await showApp(services, play(shutTheBox, `${LOST_BOX}, [4 5]`, { people: ['Ada', 'Bo'] })(services));
  await app.until('average score: 9');
  expect(app.text).not.toContain('Last moves');
  app.resize(160, 48);
  expect(app.lines.map((line) => line.slice(120)).join(' ')).toMatch(
    /Score sheet.*Total +43.*Coach.* 9 +▇+.*Last moves.*Ada flipped 2.*Bo rolled 4 and 5/,
  );
});

it('scrolls the menu to Quit when there are more games than fit', async () => {
  const app = await showApp(
    newServices({}, [
      shutTheBox,
      eyesHaveIt,
      brink,
      ...['More', 'Most'].map((title) => ({ ...brink, id: title, title })),
    ]),
  );
  app.resize(40, 16);
  expect(app.text).not.toContain('Quit');
  await app.send(KEY.end);
  expect(app.text).toContain('▸ Quit');
});
