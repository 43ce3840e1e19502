import { FACES } from '@boxcars/dice';
import { reviewOf } from '../analysis/review.js';
import type { Coach, Unit } from '../contract/coach.js';
import type { Game } from '../contract/game.js';
import { gameOf, type Match, needOf, replay, stateOf } from '../play/match.js';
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
export function digestOf({ game, rules, players, moves }: GameRecord, summary: unknown): number {
  const text = JSON.stringify([game, rules, players, summary]) + moves.join();
  let hash = 0x811c9dc5;
  for (let index = 0; index < text.length; index++) hash = Math.imul(hash ^ text.charCodeAt(index), 0x01000193);
  return hash >>> 0;
}

/** Trusts a stored summary if its digest holds, and otherwise rebuilds it from the moves. */
export function withSummary(
  record: GameRecord,
  stored: { summary?: unknown; digest?: unknown },
  games: readonly Game[],
): SavedGame {
  const game = gameOf(record, games);
  if (stored.summary && stored.digest === digestOf(record, stored.summary))
    return { game, record, summary: stored.summary as Summary };
  return summarise(replay(game, record));
}
