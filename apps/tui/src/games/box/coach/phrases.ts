// The pieces that the coach's reasons are made of.
import type { Flip, Move } from '@boxcars/shut-the-box';
import { counted, listOf, percent, points } from '../../../text/phrases.js';
import { moveName, spellMove } from '../state.js';
import { type AfterMove, type Comparison, countWays, listFailingRolls } from './after-move.js';
import { formatRollKind, type RollKind } from './next-rolls.js';

export const nameMove = (move: Move): string => moveName(spellMove(move));

/** "after 3+5", "after flipping 8" or "with one die". A lone number could be taken for a roll. */
export function sayAfter({ move }: AfterMove): string {
  if (typeof move === 'string') return `with ${nameMove(move)}`;
  return move.length === 1 ? `after flipping ${nameMove(move)}` : `after ${nameMove(move)}`;
}

/** "3+5", or "the 8". */
export const nameTiles = (flip: Flip): string => (flip.length === 1 ? `the ${flip[0]}` : nameMove(flip));

/** "a 7", but "an 8" and "an 11". */
export function nameRollWithArticle(name: string): string {
  return /^(8|11)$/.test(name) ? `an ${name}` : `a ${formatRollKind(name)}`;
}

// More rolls than this are counted, and not listed.
const MOST_ROLLS_LISTED = 4;

export const canList = (rolls: readonly RollKind[]): boolean => rolls.length <= MOST_ROLLS_LISTED;

/** "a roll of 4, 5 or 12". */
export function listRolls(rolls: readonly RollKind[]): string {
  const names = rolls.map(({ name }) => formatRollKind(name));
  return `a roll of ${listOf(names, 'or')}`;
}

/** "8 in 36", or for one die "2 in 6". */
export function describeOdds({ position }: AfterMove, rolls: readonly RollKind[]): string {
  const ways = countWays(rolls);
  return position.dice === 1 ? `${ways / 6} in 6` : `${ways} in 36`;
}

/** "8 rolls in 36", or for one die "2 rolls in 6". */
export function countRolls({ position }: AfterMove, rolls: readonly RollKind[]): string {
  const ways = countWays(rolls);
  return position.dice === 1 ? `${counted(ways / 6, 'roll')} in 6` : `${counted(ways, 'roll')} in 36`;
}

/** Which of the next rolls would end the box. For the safer of two moves, a few are "only" those. */
export function describeRisk(next: AfterMove, { isSafer }: { readonly isSafer: boolean }): string {
  const failing = listFailingRolls(next);
  const ways = countWays(failing);
  const isFlip = typeof next.move !== 'string';
  const onOneDie = isFlip && next.position.dice === 1 ? ' on one die' : '';
  if (ways === 0) return `no roll${onOneDie} can fail`;
  if (ways === 36) return `every roll${onOneDie} fails`;
  if (!canList(failing)) return `${countRolls(next, failing)} fail${onOneDie}`;
  const only = isSafer && ways < 36 / 2 ? 'only ' : '';
  return `${only}${listRolls(failing)} fails${onOneDie} (${describeOdds(next, failing)})`;
}

/** What two moves are worth, with their unit, and with as many decimals as tell them apart. */
export function compareValues({ better, worse, valuer }: Comparison): string {
  const show = valuer.unit === 'chance' ? percent : points;
  const decimals = [1, 2, 3].find((each) => show(better.value, each) !== show(worse.value, each)) ?? 3;
  const first = show(better.value, decimals);
  const second = `${show(worse.value, decimals)} ${sayAfter(worse)}`;
  if (valuer.unit === 'chance') return `the ${valuer.goal} is ${first} ${sayAfter(better)}, and ${second}`;
  return `the average score is ${first} points ${sayAfter(better)}, and ${second}`;
}
