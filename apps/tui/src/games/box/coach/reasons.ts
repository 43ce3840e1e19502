// Why one move is better than another. Each idea below that fits the position says first what to look for, in a sentence
// that a newcomer can use, and then shows it in tiles and rolls.
import type { Position } from '@boxcars/shut-the-box';
import type { RankedMove } from '@boxcars/shut-the-box/solver';
import { type Reason, tiesWith } from '../../../core/contract/coach.js';
import { sumOf } from '../../../core/lists.js';
import { capitalised, listOf, percent } from '../../../text/phrases.js';
import {
  type AfterMove,
  type Comparison,
  countNextFlips,
  countWays,
  findQuickFinish,
  listFailingRolls,
  listRollsUsing,
  listShuttingRolls,
  lookAhead,
  MOST_ON_ONE_DIE,
  MOST_ON_TWO_DICE,
  type NextRoll,
} from './after-move.js';
import { findPositionAfter } from './next-rolls.js';
import {
  canList,
  compareValues,
  countRolls,
  describeOdds,
  describeRisk,
  listRolls,
  nameMove,
  sayAfter,
} from './phrases.js';
import { describeSavedRoll, findSavedRolls } from './saved-roll.js';
import type { ThemeName } from './themes.js';
import type { Valuer } from './valuer.js';

/** Whether something of this worth makes up at least half of the difference between the moves. */
function decides({ better, worse }: Comparison, worth: number): boolean {
  return worth >= Math.abs(better.value - worse.value) / 2;
}

// With less than this left to clear, the second die is seldom what decides.
const HEAVY_LOAD = 12;

function keepTwoDice({ better, worse }: Comparison): string | undefined {
  const left = sumOf(worse.standing);
  if (better.position.dice === 1 || worse.position.dice === 2 || left <= MOST_ON_ONE_DIE) return undefined;
  if (worse.move === 'one') {
    const rollsOfOne = Math.ceil(left / MOST_ON_ONE_DIE);
    const rollsOfTwo = Math.ceil(left / MOST_ON_TWO_DICE);
    return `Take two dice while much is standing. To clear ${left} points, one die needs at least ${rollsOfOne} rolls, and two dice only ${rollsOfTwo}.`;
  }
  const high = better.standing.filter((tile) => tile > MOST_ON_ONE_DIE);
  if (!worse.isDownToOneDie || high.length === 0 || left < HEAVY_LOAD) return undefined;
  return `Keep a tile above 6, so that you still roll two dice. Flipping ${nameMove(better.move)} keeps the ${listOf(high)}. Flipping ${nameMove(worse.move)} leaves ${left} points to clear with one die.`;
}

function lowerTheRisk(comparison: Comparison): string | undefined {
  const { better, worse, valuer } = comparison;
  const failingRolls = listFailingRolls(worse);
  const [failing] = failingRolls;
  const risk = countWays(listFailingRolls(better)) / 36;
  const extraWays = countWays(failingRolls) - countWays(listFailingRolls(better));
  if (!failing || extraWays <= 0) return undefined;
  const valueIfFailed = valuer.value({ ...worse.position, roll: failing.roll });
  const worthOfSurviving = Math.abs(better.value - valueIfFailed) / (1 - risk);
  if (!decides(comparison, (worthOfSurviving * extraWays) / 36)) return undefined;
  const safer = `${capitalised(sayAfter(better))}, ${describeRisk(better, { isSafer: true })}.`;
  const riskier = `${capitalised(sayAfter(worse))}, ${describeRisk(worse, { isSafer: false })}.`;
  return `Leave tiles that fit more rolls. ${safer} ${riskier}`;
}

/** How much a shut box would improve on the worse move. */
function measureWorthOfShutting({ better, worse, valuer }: Comparison): number {
  const shutBox = findPositionAfter(better.position, better.standing);
  return Math.abs(valuer.value(shutBox) - worse.value);
}

function finishInOneRoll(comparison: Comparison): string | undefined {
  const { better, worse } = comparison;
  const shutting = listShuttingRolls(better);
  const otherShutting = listShuttingRolls(worse);
  const extraWays = countWays(shutting) - countWays(otherShutting);
  if (extraWays <= 0 || !decides(comparison, (measureWorthOfShutting(comparison) * extraWays) / 36)) return undefined;
  const otherwise = otherShutting.length > 0 ? `only ${countRolls(worse, otherShutting)}` : 'no roll';
  return `Leave tiles that one roll can clear. ${capitalised(sayAfter(better))}, ${listRolls(shutting)} shuts the box at once (${describeOdds(better, shutting)}); ${sayAfter(worse)}, ${otherwise} would.`;
}

function finishInTwoRolls(comparison: Comparison): string | undefined {
  const { better, worse } = comparison;
  const own = findQuickFinish(better);
  const other = findQuickFinish(worse);
  if (own.firstRolls.length <= other.firstRolls.length) return undefined;
  if (!decides(comparison, measureWorthOfShutting(comparison) * (own.chance - other.chance))) return undefined;
  const finish = `Leave tiles that two rolls can clear. ${capitalised(sayAfter(better))}, the chance of that is ${percent(own.chance)}.`;
  const otherwise = other.chance > 0 ? `it is ${percent(other.chance)}` : 'two rolls cannot shut the box';
  return `${finish} ${capitalised(sayAfter(worse))}, ${otherwise}.`;
}

/** A next roll that only the better move survives or, if there is none, what the two are worth. */
function showDifference(comparison: Comparison): string {
  const [saving] = findSavedRolls(comparison);
  return saving ? describeSavedRoll(comparison, saving) : `${capitalised(compareValues(comparison))}.`;
}

function keepSmallTiles(comparison: Comparison, largest: number): string | undefined {
  const { better, worse } = comparison;
  if (typeof better.move === 'string' || typeof worse.move === 'string') return undefined;
  const smallestSpent = Math.min(...better.move);
  const kept = worse.move.filter((tile) => tile <= largest && tile < smallestSpent);
  if (kept.length === 0 || countNextFlips(better) <= countNextFlips(worse)) return undefined;
  const idea = `Keep the ${listOf(kept)}, since small tiles help to make later rolls.`;
  const saving = findSavedRolls(comparison).find(({ flip }) => kept.some((tile) => flip.includes(tile)));
  if (saving) return `${idea} ${describeSavedRoll(comparison, saving)}`;
  const flips = `${countNextFlips(better)} different flips are left; ${sayAfter(worse)}, only ${countNextFlips(worse)}`;
  return `${idea} ${capitalised(sayAfter(better))}, ${flips}.`;
}

interface TileUse {
  readonly tile: number;
  /** The next rolls that could flip it. */
  readonly rolls: readonly NextRoll[];
}

/** Of the tiles that one move keeps and the other spends, the one that fewest rolls could flip next. */
function findHardestKept(keeper: AfterMove, spender: AfterMove): TileUse | undefined {
  const kept = keeper.standing.filter((tile) => !spender.standing.includes(tile));
  const uses = kept.map((tile) => ({ tile, rolls: listRollsUsing(keeper, tile) }));
  return uses.sort((left, right) => countWays(left.rolls) - countWays(right.rolls))[0];
}

// The rolls that can flip two tiles are compared aloud only if one tile has this many times as many.
const CLEARLY_EASIER = 1.5;

function spendAwkwardTiles(comparison: Comparison): string | undefined {
  const { better, worse } = comparison;
  const spent = findHardestKept(worse, better);
  const kept = findHardestKept(better, worse);
  if (!spent || !kept || spent.tile < kept.tile) return undefined;
  const ways = countWays(spent.rolls);
  if (ways >= countWays(kept.rolls)) return undefined;
  if (countWays(kept.rolls) < CLEARLY_EASIER * ways)
    return `Spend the ${spent.tile}, which is harder to use than the ${kept.tile}. ${showDifference(comparison)}`;
  const advice = `Spend the ${spent.tile} while you can. ${capitalised(sayAfter(worse))}`;
  if (ways === 0) return `${advice}, no roll could flip it next.`;
  const rolls = canList(spent.rolls)
    ? `${listRolls(spent.rolls)} could flip it next (${describeOdds(worse, spent.rolls)})`
    : `${countRolls(worse, spent.rolls)} could flip it next`;
  return `${advice}, only ${rolls}. The ${kept.tile} that you keep fits ${countRolls(better, kept.rolls)}.`;
}

interface Idea {
  readonly theme: ThemeName;
  /** Undefined if the idea does not fit. */
  explain(comparison: Comparison): string | undefined;
}

/**
 * In the order in which they are tried: first those that account for the difference, then those that describe it.
 * They also sort the puzzles into themes, so a change to when one fits changes a seeded worksheet.
 */
const IDEAS: readonly Idea[] = [
  { theme: 'keep-two-dice', explain: keepTwoDice },
  { theme: 'next-roll-risk', explain: lowerTheRisk },
  { theme: 'finishing', explain: finishInOneRoll },
  { theme: 'finishing', explain: finishInTwoRolls },
  { theme: 'keep-small-tiles', explain: (comparison) => keepSmallTiles(comparison, 2) },
  { theme: 'spend-awkward-tiles', explain: spendAwkwardTiles },
  { theme: 'keep-small-tiles', explain: (comparison) => keepSmallTiles(comparison, 3) },
];

/** With only one tile above 6, using it costs the second die. */
function keepSpareHighTile({ better, worse }: Comparison): string | undefined {
  const listHigh = ({ standing }: AfterMove): number[] => standing.filter((tile) => tile > MOST_ON_ONE_DIE);
  const kept = listHigh(better);
  const otherKept = listHigh(worse);
  const isHeavy = sumOf(worse.standing) - sumOf(otherKept) >= HEAVY_LOAD;
  if (better.position.rules.oneDie !== 'forced' || kept.length !== 2 || otherKept.length !== 1 || !isHeavy)
    return undefined;
  return `Keep two tiles above 6, so that you can flip one and still roll two dice. Flipping ${nameMove(better.move)} keeps the ${listOf(kept)}, and ${nameMove(worse.move)} only the ${otherKept[0]}.`;
}

function findIdea(comparison: Comparison): Reason & { readonly theme: ThemeName } {
  for (const { theme, explain } of IDEAS) {
    const reason = explain(comparison);
    if (reason) return { reason, theme };
  }
  const reason =
    keepSpareHighTile(comparison) ??
    `No easy rule fits here, so try the likely rolls in your head. ${showDifference(comparison)}`;
  return { reason, theme: 'roll-by-roll' };
}

// Two moves are nearly equal if the worse gives up less than this share of the better one's value.
const NEARLY_EQUAL = 0.01;

/** Why the best move is better than the first of its rivals that is worth less. */
export function explainMove(
  position: Position,
  valuer: Valuer,
  best: RankedMove | undefined,
  rivals: readonly RankedMove[],
): Reason {
  if (!best) throw new Error('There is no move to give a reason for.');
  const better = lookAhead(position, best, valuer);
  const rival = rivals.find(({ value }) => !tiesWith(best.value, value));
  if (better.standing.length === 0) {
    const reason = `Flipping ${nameMove(best.move)} shuts the box.`;
    return { reason, theme: rival ? 'finishing' : undefined };
  }
  if (!rival) {
    const choice = rivals.length > 0 ? 'These moves are worth the same' : 'It is the only flip';
    return { reason: `${choice}. ${capitalised(sayAfter(better))}, ${describeRisk(better, { isSafer: true })}.` };
  }
  const comparison = { better, worse: lookAhead(position, rival, valuer), valuer };
  const { reason, theme } = findIdea(comparison);
  const isClose = Math.abs(best.value - rival.value) < NEARLY_EQUAL * best.value;
  return { theme, reason: isClose ? `The moves are nearly equal: ${compareValues(comparison)}.` : reason };
}
