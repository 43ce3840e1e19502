import { type SpawnSyncReturns, spawnSync } from 'node:child_process';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Coach } from '../src/core/contract/coach.js';
import { daysAfter, today } from '../src/core/days.js';
import { newRecord } from '../src/core/play/new-record.js';
import { computeDigest } from '../src/core/records/stored-summary.js';
import { summarise } from '../src/core/records/summary.js';
import { createSetup } from '../src/core/settings/setup.js';
import { BIN, environment } from '../test/support/terminal.js';
import { boxcars, inTurn, ms, report, scratchFolder, timeUntil } from './measure.js';
import { GAMES, highestTile, holdAtTwenty, loadCoach, playThrough } from './players.js';

const node = (args: readonly string[], home: string, input?: string): SpawnSyncReturns<string> =>
  spawnSync(process.execPath, args, { env: environment(home), input, encoding: 'utf8', maxBuffer: 1e8 });

const STREAK = 365;
const HOUR_MS = 60 * 60 * 1000;

/** Distinct games, half of each kind, stored without their analyses. The first are a year of the daily Five boxes. */
function makeHome(count: number): string {
  const home = scratchFolder();
  mkdirSync(join(home, 'finished'));
  const coaches = new Map<string, Coach>();
  for (let index = 0; index < count; index++) {
    const date = daysAfter(today(), -index);
    const daily = index < STREAK ? { date, counts: true } : undefined;
    const game = daily || index % 2 === 0 ? GAMES.box : GAMES.eyes;
    const id = daily ? `daily-round-${date}` : `game-${index}`;
    const time = new Date(Date.now() - index * HOUR_MS).toISOString();
    const setup = createSetup(game, { rules: daily && { rounds: 5 } });
    const fresh = {
      ...newRecord(game, setup, { kind: 'seeded', seed: id }),
      id,
      daily,
      startedAt: time,
      updatedAt: time,
    };
    const table = JSON.stringify(setup);
    const coach = coaches.get(table) ?? loadCoach(game, fresh);
    coaches.set(table, coach);
    const player = game === GAMES.box ? highestTile : holdAtTwenty;
    const { record, summary } = summarise(playThrough(player, game, fresh, coach));
    const stored = { ...record, summary, digest: computeDigest(record, summary) };
    writeFileSync(join(home, 'finished', `${id}.json`), JSON.stringify(stored, null, 2));
  }
  return home;
}

/** In megabytes. */
function peakMemory(args: readonly string[], home: string): number {
  const probe = '--import=data:text/javascript,process.on("exit",()=>console.error(process.resourceUsage().maxRSS))';
  return Math.round(Number(node([probe, BIN, ...args], home).stderr) / 1024);
}

export async function history(): Promise<void> {
  const none = makeHome(0);
  const full = makeHome(10_000);
  const [empty, crowded] = await inTurn(21, [
    () => timeUntil(boxcars(''), none, 'Statistics'),
    () => timeUntil(boxcars(''), full, `${STREAK}-day streak`),
  ]);
  report('The menu with 10,000 games, against none', `${(crowded / empty).toFixed(2)} times`, '1.1 times');
  report('stats, working out every par and accuracy', ms(await timeUntil(boxcars('stats'), full)), 'once');
  for (const command of ['history', 'stats']) {
    const [time] = await inTurn(5, [() => timeUntil(boxcars(command), full)]);
    report(`${command} with 10,000 games`, `${ms(time)}, ${peakMemory([command], full)} MB`, 'about 1,000 ms');
  }
}

export async function longGame(): Promise<void> {
  const home = scratchFolder();
  const record = JSON.parse(readFileSync(join(import.meta.dirname, '../test/records/1-eyes-real-dice.json'), 'utf8'));
  for (const length of [1001, 9999]) {
    // Doubles lose every turn, until one player banks enough and the other fails to reply.
    const ending = ['[5 6]', 'hold', '[2 2]'];
    const moves = [...new Array(length - ending.length).fill('[2 2]'), ...ending];
    const path = join(home, `${length}.json`);
    writeFileSync(path, JSON.stringify({ ...record, moves }));
    const [time] = await inTurn(3, [() => timeUntil(boxcars(`review "${path}" --plain </dev/null`), home)]);
    report(
      `Reviewing ${length} moves`,
      `${ms(time)}, ${peakMemory(['review', path], home)} MB`,
      'linear, under 250 MB',
    );
  }
}
