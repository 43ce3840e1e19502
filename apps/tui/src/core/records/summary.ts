import { FACES } from '@boxcars/dice';
import * as v from 'valibot';
import type { Unit } from '../contract/coach.js';
import type { Game } from '../contract/game.js';
import {
  countTurns,
  type Ending,
  endingOf,
  gameOf,
  isOver,
  type Match,
  type Played,
  replay,
  spellingOf,
  withDefaults,
  yardstickOf,
} from './match.js';
import { facesThrown, type GameRecord } from './record.js';

/** How good a move was, as a person reads it. */
export type Mark = 'best' | 'slip' | 'mistake';

export type MarkCounts = Readonly<Record<Mark, number>>;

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
  /** Absent in what an earlier release stored. */
  readonly marks?: MarkCounts;
  readonly mistakes: readonly MistakeInBrief[];
}

/** What lists and statistics need, kept beside the moves so that they need not replay thousands of games. */
export interface Summary extends Ending {
  readonly over: boolean;
  /** How often each face was thrown. */
  readonly faces: readonly number[];
  /** How many turns each seat has finished. Absent in what an earlier release stored. */
  readonly turns?: readonly number[];
  /** By seat, and null for a computer or a person who had no turn. Absent until the game is over and its coach has been loaded. */
  readonly analyses?: readonly (Analysis | null)[];
  /** It comes with the analyses, for a game that has one. */
  readonly par?: Ending;
}

export interface SavedGame extends Played {
  readonly summary: Summary;
  /** The IDs of other files that hold this game. Known once the whole history is read. */
  readonly copies?: readonly string[];
  /** The seats for which it is only practice. Known once the whole history is read. */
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
    turns: countTurns(match),
  };
  return { game, record, summary };
}

/** A seat that has not finished a turn has no score. Its 0 would look like a shut box. */
export const hasScore = ({ turns }: Summary, seat: number): boolean => turns?.[seat] !== 0;

const FNV_START = 0x811c9dc5;
const FNV_PRIME = 0x01000193;

/** An FNV-1a hash of a summary and all that it came from. It notices an edit; it is no defence against forgery. */
export function digestOf({ game, rules, players, dice, moves }: GameRecord, summary: object): number {
  const seedOfPar = 'par' in summary && dice.kind === 'seeded' ? dice.seed : '';
  const text = JSON.stringify([game, rules, players, summary]) + moves.join() + seedOfPar;
  let hash = FNV_START;
  for (let index = 0; index < text.length; index++) hash = Math.imul(hash ^ text.charCodeAt(index), FNV_PRIME);
  // This reads the 32 bits as a number without a sign.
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
  marks: v.optional(v.strictObject({ best: v.number(), slip: v.number(), mistake: v.number() })),
  mistakes: v.array(v.strictObject({ step: v.number(), theme: v.string(), position: v.string() })),
});

const summarySchema = v.strictObject({
  ...basics,
  turns: v.optional(numbers),
  analyses: v.optional(v.array(v.nullable(analysisSchema))),
  par: v.optional(v.strictObject(ending)),
});

/** The first release's `analysis` has no accuracy, so it is worked out again. The rest of its summary holds. */
const firstSummarySchema = v.strictObject({
  ...basics,
  analysis: v.record(v.string(), v.union([v.string(), v.number()])),
});

function parseSummary(stored: unknown): Summary | undefined {
  if (v.is(summarySchema, stored)) return stored;
  if (!v.is(firstSummarySchema, stored)) return undefined;
  const { analysis: _outdated, ...summary } = stored;
  return summary;
}

// A long history holds the same few hundred moves over and over.
const wellSpelled = new Map<Game, Set<string>>();

function areWellSpelled(game: Game, moves: readonly string[]): boolean {
  const known = wellSpelled.get(game) ?? new Set();
  wellSpelled.set(game, known);
  for (const move of moves) {
    if (known.has(move)) continue;
    if (spellingOf(game, move) !== move) return false;
    known.add(move);
  }
  return true;
}

/** An earlier release did not count turns. Its summary will do, except where they would change what is shown. */
function lacksNeededTurns(played: Played, { turns, over, scores }: Summary): boolean {
  if (turns !== undefined) return false;
  const mayHaveSatOut = scores.length > 1 && scores.includes(0);
  return !over || mayHaveSatOut || yardstickOf(played) === 'rounds';
}

interface Stored {
  readonly summary?: unknown;
  readonly digest?: unknown;
}

/** Trusts a stored summary if its digest holds, and otherwise rebuilds it from the moves. */
export function withSummary(record: GameRecord, stored: Stored, games: readonly Game[]): SavedGame {
  const game = gameOf(record, games);
  const summary = parseSummary(stored.summary);
  const isIntact = summary !== undefined && stored.digest === digestOf(record, stored.summary as object);
  if (isIntact && areWellSpelled(game, record.moves)) {
    const played = { game, record: withDefaults(game, record) };
    if (!lacksNeededTurns(played, summary)) return { ...played, summary };
  }
  return summarise(replay(game, record));
}
