import { FACES } from '@boxcars/dice';
import * as v from 'valibot';
import { reviewOf } from '../analysis/review.js';
import type { Coach, Unit } from '../contract/coach.js';
import type { Game } from '../contract/game.js';
import { gameOf, type Match, needOf, replay, spellingOf, stateOf, withDefaults } from '../play/match.js';
import { firstPerson } from '../play/setup.js';
import { facesThrown, type GameRecord } from './record.js';

/** The first person's review, in brief. */
export interface Analysis {
  readonly unit: Unit;
  readonly start: number;
  readonly luck: number;
  readonly cost: number;
  /** How many times there was more than one move. */
  readonly decisions: number;
}

/** What lists and statistics need, kept beside the moves so that they need not replay thousands of games. */
export interface Summary {
  readonly over: boolean;
  readonly scores: readonly number[];
  readonly winners: readonly number[];
  /** How often each face was thrown. */
  readonly faces: readonly number[];
  /** Absent until the game is over and its coach has been loaded. */
  readonly analysis?: Analysis;
}

export interface SavedGame {
  readonly game: Game;
  readonly record: GameRecord;
  readonly summary: Summary;
  /** Known once the whole history is read: the IDs of other files that hold this game, and whether it is left uncounted. */
  readonly copies?: readonly string[];
  readonly isPractice?: boolean;
}

export function summarise(match: Match, coach?: Coach): SavedGame {
  const { game, record } = match;
  const need = needOf(match);
  const thrown = facesThrown(record);
  const summary: Summary = {
    over: need.type === 'over',
    scores: game.scores(stateOf(match)),
    winners: need.type === 'over' ? need.winners : [],
    faces: FACES.map((face) => thrown.filter((each) => each === face).length),
  };
  if (!coach || !summary.over) return { game, record, summary };
  const { unit, start, luck, cost, decisions } = reviewOf(match, coach, firstPerson(record));
  const analysis = { unit, start, luck, cost, decisions: decisions.filter(({ choices }) => choices > 1).length };
  return { game, record, summary: { ...summary, analysis } };
}

export function ownScoreFirst({ record, summary: { scores } }: SavedGame): number[] {
  const seat = firstPerson(record);
  return [...scores.slice(seat, seat + 1), ...scores.toSpliced(seat, 1)];
}

/** FNV-1a over a summary and all that it came from. It notices an edit; it is no defence against forgery. */
export function digestOf({ game, rules, players, moves }: GameRecord, summary: Summary): number {
  const text = JSON.stringify([game, rules, players, summary]) + moves.join();
  let hash = 0x811c9dc5;
  for (let index = 0; index < text.length; index++) hash = Math.imul(hash ^ text.charCodeAt(index), 0x01000193);
  return hash >>> 0;
}

const numbers = v.array(v.number());
const summarySchema = v.strictObject({
  over: v.boolean(),
  scores: numbers,
  winners: numbers,
  faces: numbers,
  analysis: v.optional(
    v.strictObject({
      unit: v.picklist(['chance', 'score']),
      start: v.number(),
      luck: v.number(),
      cost: v.number(),
      decisions: v.number(),
    }),
  ),
});

/** Trusts a stored summary if its digest holds, and otherwise rebuilds it from the moves. */
export function withSummary(
  record: GameRecord,
  { summary, digest }: { summary?: unknown; digest?: unknown },
  games: readonly Game[],
): SavedGame {
  const game = gameOf(record, games);
  const isSound =
    v.is(summarySchema, summary) &&
    digest === digestOf(record, summary) &&
    record.moves.every((move) => spellingOf(game, move) === move);
  return isSound ? { game, record: withDefaults(game, record), summary } : summarise(replay(game, record));
}
