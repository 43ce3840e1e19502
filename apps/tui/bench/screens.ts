import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Game } from '../src/core/contract/game.js';
import { newRecord } from '../src/core/play/new-record.js';
import { createSetup } from '../src/core/settings/setup.js';
import { KEY, Terminal } from '../test/support/terminal.js';
import { boxcars, inTurn, median, ms, percentile, report, scratchFolder, timeUntil } from './measure.js';
import { GAMES, highestTile, holdAtTwenty, loadCoach, type Player, playThrough } from './players.js';

const COMMAND_GOAL = '3 times; aim 2';

/** Each is timed until it shows its `sight`, or else until it has exited. */
const STARTS = [
  { what: 'Start to the menu', args: '', sight: 'Statistics', goal: '5.5 times on Node 20, 4.5 on 24' },
  { what: '--help', args: '--help', goal: COMMAND_GOAL },
  { what: 'odds eyes', args: 'odds eyes --scores 112,74 --rolls 56,45,11', goal: COMMAND_GOAL },
  { what: 'odds box', args: 'odds box --roll 8', goal: COMMAND_GOAL },
  {
    what: 'Plain play, to the first question',
    args: 'eyes --plain --dice 564512',
    sight: 'Roll again',
    goal: COMMAND_GOAL,
  },
];

export async function start(): Promise<void> {
  const timeBareNode = (): Promise<number> => timeUntil('-e 0', scratchFolder());
  const timeStarts = STARTS.map(
    ({ args, sight }) =>
      () =>
        timeUntil(boxcars(args), scratchFolder(), sight),
  );
  const [bare, ...times] = await inTurn(21, [timeBareNode, ...timeStarts]);
  report('node -e 0', ms(bare));
  for (const [index, { what, goal }] of STARTS.entries()) {
    const time = times[index] ?? Number.NaN;
    report(what, `${ms(time)}, ${(time / bare).toFixed(1)} times`, goal);
  }
}

async function atTheBox(cols = 80, rows = 24): Promise<Terminal> {
  const app = new Terminal(['box', '--dice', '45', '--speed', 'instant'], { home: scratchFolder(), cols, rows });
  await app.until('Roll to begin');
  await app.send(KEY.enter).until('You rolled 9');
  return app;
}

/** The cursor goes back and forth over all nine tiles. These are the tiles that its moves lead to. */
const TILES_VISITED = [2, 3, 4, 5, 6, 7, 8, 9, 8, 7, 6, 5, 4, 3, 2, 1];
/** In a window of 80 columns. */
const COLUMNS_PER_TILE = 8;
/** The escape codes that draw the cursor. The column is captured. */
const CURSOR_DRAWN = /;(\d+)H(?:.\[[\d;]*m)* ?▲/;

const tileAfter = (index: number): number | undefined => TILES_VISITED[index % TILES_VISITED.length];

function arrowAt(index: number): string {
  const isOnWayOut = index % TILES_VISITED.length < TILES_VISITED.length / 2;
  return isOnWayOut ? KEY.right : KEY.left;
}

function nextFrame(app: Terminal, key: string): Promise<{ time: number; bytes: number }> {
  return new Promise((resolve) => {
    const sent = performance.now();
    const listener = app.pty.onData((data) => {
      listener.dispose();
      resolve({ time: performance.now() - sent, bytes: Buffer.byteLength(data) });
    });
    app.send(key);
  });
}

/** Sends keys on a timer. A frame answers every key up to the one that would put the cursor where it is drawn. */
async function quickKeys(app: Terminal, count: number): Promise<number[]> {
  const sent: number[] = [];
  const times: number[] = [];
  const listener = app.pty.onData((data) => {
    const now = performance.now();
    const tile = Number(CURSOR_DRAWN.exec(data)?.[1]) / COLUMNS_PER_TILE;
    const answered = sent.findIndex((_, index) => index >= times.length && tileAfter(index) === tile);
    while (times.length <= answered) times.push(now - (sent[times.length] ?? now));
  });
  while (sent.length < count) {
    sent.push(performance.now());
    app.send(arrowAt(sent.length - 1));
    await sleep(5);
  }
  await sleep(200);
  listener.dispose();
  if (times.length < count - 2) throw new Error(`Only ${times.length} of ${count} keys were seen to be answered.`);
  return times;
}

async function cursorMoves(cols: number, rows: number): Promise<{ time: number; bytes: number }> {
  const app = await atTheBox(cols, rows);
  const frames = [];
  for (let index = 0; index < 320; index++) {
    frames.push(await nextFrame(app, arrowAt(index)));
    await sleep(20);
  }
  app.close();
  const times = frames.map(({ time }) => time);
  const sizes = frames.map(({ bytes }) => bytes);
  return { time: percentile(times, 0.95), bytes: median(sizes) };
}

export async function keys(): Promise<void> {
  const usual = await cursorMoves(80, 24);
  const large = await cursorMoves(210, 56);
  const hurried = await atTheBox();
  const quick = await quickKeys(hurried, 640);
  hurried.close();
  report('Arrow key to frame, 95th percentile', ms(usual.time), '8 ms');
  report('  with keys 5 ms apart', ms(percentile(quick, 0.95)));
  report('  at 210×56', ms(large.time), '16 ms');
  report('Bytes for a cursor move; at 210×56', `${usual.bytes}; ${large.bytes}`, '300');
}

function measureMegabytes(processId: number): number {
  const kilobytes = Number(execFileSync('ps', ['-o', 'rss=', '-p', String(processId)]));
  return Math.round(kilobytes / 1024);
}

export async function memory(): Promise<void> {
  const app = await atTheBox();
  const sizes = [];
  for (let frame = 1; frame <= 20_000; frame++) {
    await nextFrame(app, arrowAt(frame - 1));
    if (frame % 5000 === 0) sizes.push(measureMegabytes(app.pty.pid));
  }
  report('Memory after 5, 10, 15 and 20 thousand frames', `${sizes.join(', ')} MB`, '130 MB and flat; aim 90');
  await sleep(100);
  const written = app.raw.length;
  await sleep(3000);
  report('Output in three idle seconds', `${app.raw.length - written} bytes`, 'none');
  app.close();
}

interface KeyCycle {
  readonly what: string;
  readonly command: string;
  /** What shows once the screen is ready. */
  readonly sight: string;
  readonly keys: readonly string[];
  /** The one key of the cycle to time. By default, all of them. */
  readonly timed?: string;
}

const TO_AND_FRO = [KEY.right, KEY.right, KEY.left, KEY.left];

const LEARN_CYCLES: readonly KeyCycle[] = [
  { what: 'Explorer: the next move', command: 'explore box --roll 9', sight: 'Rolled 9', keys: TO_AND_FRO },
  { what: '  a tile flipped and the box valued', command: 'explore box', sight: 'About to roll', keys: [...'1357924'] },
  {
    what: '  an Eyes Have It score changed',
    command: 'explore eyes --scores 60,105',
    sight: 'about to roll',
    keys: TO_AND_FRO,
  },
  { what: 'An answer marked and saved', command: 'puzzles eyes', sight: 'Goal', keys: ['y', KEY.enter], timed: 'y' },
  { what: 'The next puzzle', command: 'puzzles eyes', sight: 'Goal', keys: ['y', KEY.enter], timed: KEY.enter },
];

const keyAt = (keys: readonly string[], index: number): string => keys[index % keys.length] ?? '';

/** The time from a key to its frame. It then rests, as a person would. */
async function timeKey(app: Terminal, key: string): Promise<number> {
  const { time } = await nextFrame(app, key);
  await sleep(15);
  return time;
}

/** Keys go to the app and to a table in turn, so that a slow spell of the machine slows both. It closes the app. */
async function reportAgainstTable(what: string, app: Terminal, keys: readonly string[], timed?: string): Promise<void> {
  const table = await atTheBox();
  const tableTimes: number[] = [];
  const appTimes: number[] = [];
  for (let index = 0; index < 200; index++) {
    tableTimes.push(await timeKey(table, keyAt(TO_AND_FRO, index)));
    const key = keyAt(keys, index);
    const time = await timeKey(app, key);
    if (timed === undefined || key === timed) appTimes.push(time);
  }
  table.close();
  app.close();
  const inApp = median(appTimes);
  const atTable = median(tableTimes);
  report(what, `${ms(inApp)} / ${ms(atTable)}, ${(inApp / atTable).toFixed(1)} times`, '2 times');
}

const STEPS_REVIEWED = 12;
const THROUGH_A_REVIEW = [...new Array(STEPS_REVIEWED).fill(KEY.right), ...new Array(STEPS_REVIEWED).fill(KEY.left)];

/** Plays a game, and opens its review at the first move. */
async function openReview(game: Game, player: Player, rules = {}): Promise<Terminal> {
  const home = scratchFolder();
  const fresh = newRecord(game, createSetup(game, { rules }), { kind: 'seeded', seed: 'bench' });
  const { record } = playThrough(player, game, fresh, loadCoach(game, fresh));
  const path = join(home, 'game.json');
  writeFileSync(path, JSON.stringify(record));
  const app = new Terminal(['review', path], { home });
  await app.until('Accuracy');
  app.send(KEY.home);
  await sleep(200);
  return app;
}

export async function learn(): Promise<void> {
  for (const { what, command, sight, keys, timed } of LEARN_CYCLES) {
    const app = new Terminal(command.split(' '), { home: scratchFolder() });
    await app.until(sight);
    await reportAgainstTable(what, app, keys, timed);
  }
  const boxes = await openReview(GAMES.box, highestTile, { rounds: 5 });
  await reportAgainstTable('Review: a step through five boxes', boxes, THROUGH_A_REVIEW);
  const race = await openReview(GAMES.eyes, holdAtTwenty);
  await reportAgainstTable('  through a race', race, THROUGH_A_REVIEW);
}
