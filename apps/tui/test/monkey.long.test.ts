import { Die, seededSource } from '@boxcars/dice';
import { expect, it } from 'vitest';
import { findGame, replay } from '../src/core/records/match.js';
import { parseRecord } from '../src/core/records/parse-record.js';
import { GAME_MODULES } from '../src/games/list.js';
import { open } from './support/open.js';
import { newHome, readSavedRecords } from './support/run.js';
import { KEY, pasted } from './support/terminal.js';

const KEYS = Number(process.env.MONKEY_KEYS ?? 5000);
const BATCH = 50;
const GAMES = GAME_MODULES.map(({ game }) => game);

const { up, down, left, right, home, end, enter, esc, backspace } = KEY;
const COMMON = [enter, enter, enter, enter, enter, up, down, down, left, right, right, ' ', 'y', 'n', backspace];
const RARE = [
  ...'1234567890-=hsrpduecg?Yé李\t',
  `${esc}x`,
  // Esc, in a form that no key after it can turn into a chord.
  `${esc}[27u`,
  `${esc}[27u`,
  home,
  end,
  '\x1b[5~',
  '\x1b[6~',
  '\x1bOA',
  '\x1b[15~',
  '\x01',
  ...[
    [0, 15, 5],
    [0, 35, 13],
    [0, 5, 20],
    [0, 20, 14],
    [0, 40, 11],
    [0, 4, 24],
    [64, 9, 9],
    [65, 9, 9],
  ].map((mouse) => `\x1b[<${mouse.join(';')}M`),
  pasted('🎲 3\r\x1b[31m'),
  pasted('x'.repeat(300)),
];
const SIZES = [
  [80, 24],
  [80, 24],
  [40, 16],
  [41, 17],
  [79, 23],
  [110, 36],
  [200, 60],
  [120, 20],
  [45, 50],
  [6, 3],
];
const STARTS = [
  ['--speed', 'instant'],
  ['eyes', '--target', '30', '--coach', 'tutor', '--speed', 'fast'],
  ['box', '--coach', 'always', '--speed', 'instant'],
  [
    'box',
    '--players',
    '李🎲,Zoë',
    '--opponent',
    'perfect',
    '--tiles',
    '12',
    '--scoring',
    'digits',
    '--one-die',
    'optional',
    '--rounds',
    '2',
  ],
  ['box', '--style', 'pub', '--tiles', '6', '--flips', 'faces', '--players', 'A,B,C', '--speed', 'instant'],
  ['explore', 'box'],
  ['explore', 'eyes', '--target', '30'],
  ['lessons'],
  ['puzzles', 'eyes'],
  ['eyes', '--real-dice', '--target', '20', '--opponent', 'perfect', '--ascii'],
];

function expectInsideWindow(app, output) {
  const { cols, rows, buffer } = app.emulator;
  for (const [, row, column] of output.matchAll(/\[(\d+);(\d+)H/g))
    expect(Number(row) <= rows && Number(column) <= cols).toBe(true);
  for (let y = 0; y < rows; y++) {
    const line = buffer.active.getLine(y);
    expect([line.isWrapped, line.getCell(cols - 1).getChars()]).toEqual([false, '']);
  }
}

it(`survives ${KEYS} random keys, pastes and resizes, and every game that it saves replays`, {
  timeout: 120_000 + KEYS * 20,
}, async () => {
  const die = new Die(seededSource(process.env.MONKEY_SEED ?? 'monkey'));
  const pick = (items) => items[[0, 0, 0, 0, 0].reduce((sum) => sum * 6 + die.roll() - 1, 0) % items.length];
  const folder = newHome();
  let pressed = 0;
  for (let launch = 0; pressed < KEYS; launch++) {
    const app = await open(STARTS[launch % STARTS.length], 'BOXCARS', { home: folder });
    await app.settled();
    for (let batch = 0; batch < 12 && !app.exit; batch++) {
      if (die.roll() <= 2) await app.resize(...pick(SIZES)).settledAfterResize();
      const from = app.raw.length;
      await app.send(...Array.from({ length: BATCH }, () => pick(die.roll() <= 4 ? COMMON : RARE))).settled();
      if (app.exit) break;
      expectInsideWindow(app, app.raw.slice(from));
      pressed += BATCH;
    }
    if (!app.exit) app.send('\x03');
    expect(await app.exited(), app.text).toMatchObject({ exitCode: 0, signal: 0 });
    expect(app.text).not.toContain('Warning');
  }
  const records = readSavedRecords(folder).map(parseRecord);
  expect(records.length).toBeGreaterThan(3);
  for (const record of records) expect(replay(findGame(record, GAMES), record).record.moves).toEqual(record.moves);
});
