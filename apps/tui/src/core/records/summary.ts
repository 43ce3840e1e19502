import { FACES } from '@boxcars/dice';
import * as v from 'valibot';
import type { Unit } from '../contract/coach.js';
import type { Game } from '../contract/game.js';
import { firstPerson } from '../settings/setup.js';
import { type Ending, endingOf, gameOf, isOver, type Match, replay, spellingOf, withDefaults } from './match.js';
import { facesThrown, type GameRecord } from './record.js';

export interface MistakeInBrief {
  /** The index of the move. */
  readonly step: number;
  readonly theme: string;
  readonly position: string;
}

/** One person's review, in brief. */
export interface Analysis {
  /** What the choices gave up, and what choosing blindly would have given up. */
  readonly cost: number;
  readonly blindCost: number;
  readonly unit: Unit;
  readonly start: number;
  readonly luck: number;
  /** How many times there was more than one move. */
  readonly decisions: number;
  /** How many of those had a move that would have cost something. */
  readonly mattered: number;
  readonly mistakes: readonly MistakeInBrief[];
}

/** What lists and statistics need, kept beside the moves so that they need not replay thousands of games. */
export interface Summary extends Ending {
  readonly over: boolean;
  /** How often each face was thrown. */
  readonly faces: readonly number[];
  /** By seat, and null for a computer's. Absent until the game is over and its coach has been loaded. */
  readonly analyses?: readonly (Analysis | null)[];
  /** It comes with the analyses, for a game that has one. */
  readonly par?: Ending;
}

export interface SavedGame {
  readonly game: Game;
  readonly record: GameRecord;
  readonly summary: Summary;
  /** Known once the whole history is read: the IDs of other files that hold this game, and the seats for which it is only practice. */
  readonly copies?: readonly string[];
  readonly practiceSeats?: readonly number[];
}

/** The part of a summary that needs no coach. `analysis/summarise.ts` adds the rest. */
export function summarise(match: Match): SavedGame {
  const { game, record } = match;
  const thrown = facesThrown(record);
  const summary: Summary = {
    over: isOver(match),
    ...endingOf(match),
    faces: FACES.map((face) => thrown.filter((each) => each === face).length),
  };
  return { game, record, summary };
}

export function ownScoreFirst({ record, summary: { scores } }: SavedGame): number[] {
  const seat = firstPerson(record);
  return [...scores.slice(seat, seat + 1), ...scores.toSpliced(seat, 1)];
}

/** FNV-1a over a summary and all that it came from. It notices an edit; it is no defence against forgery. */
export function digestOf({ game, rules, players, dice, moves }: GameRecord, summary: object): number {
  const text =
    JSON.stringify([game, rules, players, summary]) +
    moves.join() +
    ('par' in summary && 'seed' in dice ? dice.seed : '');
  let hash = 0x811c9dc5;
  for (let index = 0; index < text.length; index++) hash = Math.imul(hash ^ text.charCodeAt(index), 0x01000193);
  return hash >>> 0;
}

const numbers = v.array(v.number());

const ending = { scores: numbers, winners: numbers };

const basics = { ...ending, over: v.boolean(), faces: numbers };

const analysisSchema = v.strictObject({
  unit: v.picklist(['chance', 'score']),
  start: v.number(),
  luck: v.number(),
  cost: v.number(),
  blindCost: v.number(),
  decisions: v.number(),
  mattered: v.number(),
  mistakes: v.array(v.strictObject({ step: v.number(), theme: v.string(), position: v.string() })),
});

const summarySchema = v.strictObject({
  ...basics,
  analyses: v.optional(v.array(v.nullable(analysisSchema))),
  par: v.optional(v.strictObject(ending)),
});

/** The first release's `analysis` has no accuracy, so it is worked out again. The rest of its summary holds. */
const firstSummarySchema = v.strictObject({
  ...basics,
  analysis: v.record(v.string(), v.union([v.string(), v.number()])),
});

function summaryIn(stored: unknown): Summary | undefined {
  if (v.is(summarySchema, stored)) return stored;
  if (!v.is(firstSummarySchema, stored)) return undefined;
  const { analysis: _outdated, ...summary } = stored;
  return summary;
}

// A long history holds the same few hundred moves over and over.
const wellSpelled = new Map<Game, Set<string>>();

function isWellSpelled(game: Game, moves: readonly string[]): boolean {
  const known = wellSpelled.get(game) ?? new Set();
  wellSpelled.set(game, known);
  return moves.every((move) => known.has(move) || (spellingOf(game, move) === move && known.add(move)));
}

/** Trusts a stored summary if its digest holds, and otherwise rebuilds it from the moves. */
export function withSummary(
  record: GameRecord,
  { summary, digest }: { summary?: unknown; digest?: unknown },
  games: readonly Game[],
): SavedGame {
  const game = gameOf(record, games);
  const known = summaryIn(summary);
  const isSound = known && digest === digestOf(record, summary as object) && isWellSpelled(game, record.moves);
  return isSound ? { game, record: withDefaults(game, record), summary: known } : summarise(replay(game, record));
}
