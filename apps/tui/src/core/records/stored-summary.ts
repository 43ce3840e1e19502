// A summary as it is found in a file, where it may be stale, edited, or from an earlier release.
import * as v from 'valibot';
import type { Game } from '../contract/game.js';
import { fillInDefaults, findGame, normaliseMove, type Played, replay, yardstickOf } from './match.js';
import type { GameRecord } from './record.js';
import { lacksAnalyses, type SavedGame, type Summary, summarise } from './summary.js';

const FNV_START = 0x811c9dc5;
const FNV_PRIME = 0x01000193;

/** The FNV-1a hash. */
export function hashText(text: string): number {
  let hash = FNV_START;
  for (let index = 0; index < text.length; index++) hash = Math.imul(hash ^ text.charCodeAt(index), FNV_PRIME);
  // This reads the 32 bits as a number without a sign.
  return hash >>> 0;
}

/** A hash of a summary and all that it came from. It notices an edit; it is no defence against forgery. */
export function computeDigest({ game, rules, players, dice, moves }: GameRecord, summary: object): number {
  const seedOfPar = 'par' in summary && dice.kind === 'seeded' ? dice.seed : '';
  return hashText(JSON.stringify([game, rules, players, summary]) + moves.join() + seedOfPar);
}

/** A summary as it is stored. */
export function packSummary({ record, summary }: SavedGame): { summary: Summary; digest: number } {
  return { summary, digest: computeDigest(record, summary) };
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
    if (normaliseMove(game, move) !== move) return false;
    known.add(move);
  }
  return true;
}

/** An earlier release did not count turns. Its summary will do, except where they would change what is shown. */
function lacksNeededTurns(played: Played, { turns, over, scores }: Summary): boolean {
  if (turns !== undefined) return false;
  const mayHaveSatOut = scores.length > 1 && scores.includes(0) && played.game.lengthVaries?.(played.record) === true;
  return !over || mayHaveSatOut || yardstickOf(played) === 'rounds';
}

const packedSchema = v.object({ summary: v.unknown(), digest: v.number() });

/** Undefined unless this is a packed summary whose digest shows that it belongs to the record. */
function unpackSummary(record: GameRecord, packed: unknown): Summary | undefined {
  if (!v.is(packedSchema, packed)) return undefined;
  const summary = parseSummary(packed.summary);
  const isIntact = summary !== undefined && packed.digest === computeDigest(record, packed.summary as object);
  return isIntact ? summary : undefined;
}

/** The record as the rest of the app writes it: with every house rule, and with one spelling for each move. */
function tidyRecord(game: Game, record: GameRecord): GameRecord {
  const filledIn = fillInDefaults(game, record);
  if (areWellSpelled(game, record.moves)) return filledIn;
  return { ...filledIn, moves: record.moves.map((move) => normaliseMove(game, move)) };
}

/** Trusts the summary in the record's own file, or else a cached one. With neither, it rebuilds one from the moves. */
export function restoreSummary(
  record: GameRecord,
  file: unknown,
  games: readonly Game[],
  readCached?: () => unknown,
): SavedGame {
  const game = findGame(record, games);
  const played = { game, record: tidyRecord(game, record) };
  let summary = unpackSummary(record, file);
  if (summary === undefined || lacksAnalyses(summary)) {
    const cached = unpackSummary(played.record, readCached?.());
    if (cached) summary = cached;
  }
  if (summary && !lacksNeededTurns(played, summary)) return { ...played, summary };
  return summarise(replay(game, record));
}
