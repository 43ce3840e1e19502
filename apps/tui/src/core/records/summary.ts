import { FACES } from '@boxcars/dice';
import * as v from 'valibot';
import { isReadyFor, reviewOf } from '../analysis/review.js';
import type { Coach, Unit } from '../contract/coach.js';
import type { Game } from '../contract/game.js';
import { gameOf, type Match, needOf, replay, spellingOf, stateOf, withDefaults } from '../play/match.js';
import { firstPerson, peopleIn } from '../play/setup.js';
import { facesThrown, type GameRecord } from './record.js';

/** One person's review, in brief. */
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
  /** By seat, and null for a computer's. Absent until the game is over and its coach has been loaded. */
  readonly analyses?: readonly (Analysis | null)[];
}

export interface SavedGame {
  readonly game: Game;
  readonly record: GameRecord;
  readonly summary: Summary;
  /** Known once the whole history is read: the IDs of other files that hold this game, and the seats for which it is only practice. */
  readonly copies?: readonly string[];
  readonly practiceSeats?: readonly number[];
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
  if (!coach || !summary.over || !isReadyFor(coach, match)) return { game, record, summary };
  const analyses = record.players.map(({ computer }, seat) => {
    if (computer) return null;
    const { unit, start, luck, cost, decisions } = reviewOf(match, coach, seat);
    return { unit, start, luck, cost, decisions: decisions.filter(({ choices }) => choices > 1).length };
  });
  return { game, record, summary: { ...summary, analyses } };
}

export function ownScoreFirst({ record, summary: { scores } }: SavedGame): number[] {
  const seat = firstPerson(record);
  return [...scores.slice(seat, seat + 1), ...scores.toSpliced(seat, 1)];
}

/** FNV-1a over a summary and all that it came from. It notices an edit; it is no defence against forgery. */
export function digestOf({ game, rules, players, moves }: GameRecord, summary: object): number {
  const text = JSON.stringify([game, rules, players, summary]) + moves.join();
  let hash = 0x811c9dc5;
  for (let index = 0; index < text.length; index++) hash = Math.imul(hash ^ text.charCodeAt(index), 0x01000193);
  return hash >>> 0;
}

const numbers = v.array(v.number());
const analysisSchema = v.strictObject({
  unit: v.picklist(['chance', 'score']),
  start: v.number(),
  luck: v.number(),
  cost: v.number(),
  decisions: v.number(),
});
const summarySchema = v.strictObject({
  over: v.boolean(),
  scores: numbers,
  winners: numbers,
  faces: numbers,
  analyses: v.optional(v.array(v.nullable(analysisSchema))),
  analysis: v.optional(analysisSchema),
});

/**
 * The first release stored one `analysis`, the first person's. It still holds where that is everyone, unless it is of a
 * match against the computer, which that release's coach did not play to win.
 */
function upToDate({ analysis, ...summary }: v.InferOutput<typeof summarySchema>, record: GameRecord): Summary {
  const holds =
    analysis && peopleIn(record).length === 1 && (record.players.length === 1 || analysis.unit === 'chance');
  return holds ? { ...summary, analyses: record.players.map(({ computer }) => (computer ? null : analysis)) } : summary;
}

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
  return isSound
    ? { game, record: withDefaults(game, record), summary: upToDate(summary, record) }
    : summarise(replay(game, record));
}
