// A level must be earned: known strategies play seeded months, at the default rules.

import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { blind, highestTile, holdToWin, lessonsRule, loadCoach, perfect, playThrough } from '../bench/players.js';
import { findStanding, LEVELS } from '../src/core/analysis/levels.js';
import { summariseWithCoach } from '../src/core/analysis/summarise.js';
import { daysAfter, today } from '../src/core/days.js';
import { range, sumOf } from '../src/core/lists.js';
import { dailyOf, openDailyRecord } from '../src/core/play/daily.js';
import { newRecord } from '../src/core/play/new-record.js';
import { Session } from '../src/core/play/session.js';
import { createSetup, findFirstPerson } from '../src/core/settings/setup.js';
import { CHOSEN_NUMBERS } from '../src/games/box/chosen-codes.js';
import { shutTheBox } from '../src/games/box/game.js';
import { eyesHaveIt } from '../src/games/eyes/game.js';
import { runPlainGame } from '../src/plain/play.js';
import { makeOracle } from './support/box-oracle.js';
import { IS_LONG } from './support/long-run.js';
import { memoryServices } from './support/memory.js';
import { playOn } from './support/play-out.js';
import { anyBoxes, newHome } from './support/run.js';
import { run } from './support/run-command.js';
import { newServices } from './support/show-app.js';
import { scriptedDialogue, talkToMenu } from './support/talk.js';

const FIVE = { rounds: 5 };
const MONTHS = IS_LONG ? range(0, 11) : [0];
const chosen = (month, day) => shutTheBox.daily.chooseCode(daysAfter('2027-01-01', 90 * month + day));
const fair = (month, day) => `month-${month}-${day}`;

/** What a day holds. */
const DIETS = {
  'Five boxes': [[shutTheBox, FIVE, chosen]],
  'five fair boxes': [[shutTheBox, FIVE, fair]],
  'single boxes': range(1, 3).map((box) => [shutTheBox, {}, (month, day) => `${fair(month, day)}-${box}`]),
  'Five boxes and single boxes': [
    [shutTheBox, FIVE, chosen],
    [shutTheBox, {}, fair],
  ],
  races: [[eyesHaveIt, {}, fair]],
};

function playMonth(player, diet, month) {
  return range(0, 29).flatMap((day) =>
    DIETS[diet].map(([game, rules, seedOf]) => {
      const record = newRecord(game, createSetup(game, { rules }), { kind: 'seeded', seed: seedOf(month, day) });
      const coach = loadCoach(game, record);
      return { ...summariseWithCoach(playThrough(player, game, record, coach), coach), seat: findFirstPerson(record) };
    }),
  );
}

/** The rank of the level after each game of each month, from 0 for Beginner. */
function listRanks(player, diet) {
  return MONTHS.map((month) => {
    const games = playMonth(player, diet, month);
    return games.map((_, index) => LEVELS.indexOf(findStanding(games.slice(0, index + 1))?.level));
  });
}

const NAMES = ['Beginner', 'Casual', 'Steady', 'Strong', 'Expert', 'Master'];

it.each([
  ['the highest tile', 'Five boxes', 'Steady', 'Steady', highestTile],
  ['the highest tile', 'five fair boxes', 'Steady', 'Steady', highestTile],
  ['the highest tile', 'single boxes', 'Steady', 'Steady', highestTile],
  ['the highest tile', 'Five boxes and single boxes', 'Steady', 'Steady', highestTile],
  ['rolling until holding wins', 'races', 'Steady', 'Steady', holdToWin],
  ["the lessons' rule", 'Five boxes', 'Strong', 'Strong', lessonsRule],
  ["the lessons' rule", 'five fair boxes', 'Steady', 'Strong', lessonsRule],
  ["the lessons' rule", 'single boxes', 'Steady', 'Strong', lessonsRule],
  ["the lessons' rule", 'Five boxes and single boxes', 'Strong', 'Strong', lessonsRule],
  ['perfect play', 'Five boxes', 'Master', 'Master', perfect],
  ['guessing', 'Five boxes', 'Beginner', 'Casual', blind],
])('%s, in a month of %s, ends at least %s and is never more than %s', (_name, diet, least, most, player) => {
  for (const ranks of listRanks(player, diet)) {
    expect(ranks.at(-1)).toBeGreaterThanOrEqual(NAMES.indexOf(least));
    expect(Math.max(...ranks)).toBeLessThanOrEqual(NAMES.indexOf(most));
  }
});

describe('someone who plays the dailies', () => {
  /** Plays Five boxes in plain mode on each of these days, and gives what was said after each result. */
  async function playDays(services, players) {
    onTestFinished(() => vi.useRealTimers());
    const endings = [];
    for (const [day, player] of players.entries()) {
      const date = daysAfter('2027-01-01', day);
      vi.setSystemTime(`${date}T12:00Z`);
      const record = openDailyRecord(services.archive, dailyOf(shutTheBox), 'You', date);
      const { moves } = playThrough(player, shutTheBox, record, loadCoach(shutTheBox, record)).record;
      const io = scriptedDialogue(moves.filter((move) => !move.startsWith('[')));
      await runPlainGame(new Session(services, record), io, services);
      endings.push(io.heard.split(/Your total is.*\n/)[1]);
    }
    return endings;
  }

  it('is told of each change of level and each best, once, and in few words', async () => {
    const services = memoryServices();
    const endings = await playDays(services, [...new Array(4).fill(highestTile), ...new Array(16).fill(perfect)]);
    const told = [...endings.join('').matchAll(/You are now (\w+)/g)].map(([, name]) => name);
    expect(told.join(' ')).toMatch(/^Steady (Strong |Expert |Strong Expert )Master$/);
    expect(endings.map((ending) => ending.includes('Your best yet!'))).toEqual(endings.map((_, day) => day === 4));
    for (const ending of endings) expect(ending.split(/\s+/).length).toBeLessThanOrEqual(45);
  });

  it('hears what the next level takes, in points', async () => {
    const services = memoryServices();
    await playDays(services, new Array(6).fill(lessonsRule));
    const given = Math.round(sumOf([...services.archive.all()], ({ summary }) => summary.analyses[0].cost));
    expect(await talkToMenu(services, ['statistics'])).toContain(
      `For Expert, give up at most half as much as the lessons' rule: it gave up ${given} points where you gave up ${given}.`,
    );
  });

  it('has those dice kept out of every figure that assumes fair ones, as has a friend who plays the code', async () => {
    const home = newHome();
    const input = anyBoxes(5);
    await run(['daily', 'round'], { home, input });
    for (const seed of [chosen(1, 0), 'otter']) await run(['box', '--rounds', '5', '--seed', seed], { home, input });
    expect((await run(['stats', '--json'], { home })).json).toMatchObject([
      { played: 2, chosenDice: true, expected: null, dice: { counts: [0, 0, 0, 0, 0, 0] }, level: null },
      { played: 1, chosenDice: false, expected: expect.closeTo(5 * makeOracle('sum').before(range(1, 9)), 6) },
    ]);
  });

  it('has a level in the JSON of stats', async () => {
    const home = newHome();
    await playDays(newServices({}, undefined, home), new Array(4).fill(highestTile));
    expect((await run(['stats', '--json'], { home })).json).toMatchObject([{ level: 'Steady' }]);
  });

  it.each([
    ['begun', 3, true],
    ['finished', 99, false],
  ])('keeps the dice of a day that an earlier release had %s, and gets no second attempt', (_name, rounds, counts) => {
    const services = memoryServices();
    const date = today();
    const id = `daily-round-${date}`;
    const old = newRecord(shutTheBox, createSetup(shutTheBox, { rules: FIVE }), { kind: 'seeded', seed: id });
    playOn(
      new Session(services, { ...old, id, daily: { date, counts: true } }),
      ({ moves }) => moves[0],
      ({ round }) => round === rounds,
    );
    expect(openDailyRecord(services.archive, dailyOf(shutTheBox), 'You', date)).toMatchObject({
      dice: old.dice,
      daily: { counts },
    });
  });

  it("counts a day whose dice have come round again after three years, but not one seen lately as a past day's", () => {
    onTestFinished(() => vi.useRealTimers());
    const later = daysAfter('2027-01-01', CHOSEN_NUMBERS.length);
    function isPracticeAfterPlayingOn(day) {
      const services = memoryServices();
      const open = (date) => new Session(services, openDailyRecord(services.archive, dailyOf(shutTheBox), 'You', date));
      vi.setSystemTime(`${day}T12:00Z`);
      playOn(open('2027-01-01'), ({ moves }) => moves[0]);
      vi.setSystemTime(`${later}T13:00Z`);
      return open(later).match.record.practice.length > 0;
    }
    expect(['2027-01-01', later].map(isPracticeAfterPlayingOn)).toEqual([false, true]);
  });
});
