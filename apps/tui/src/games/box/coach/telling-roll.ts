// One next roll that shows, in tiles, how a better move differs from a worse one.
import type { Flip } from '@boxcars/shut-the-box';
import { capitalised, listOf } from '../../../text/phrases.js';
import { type Comparison, removeTiles } from './after-move.js';
import { listOutcomes } from './next-rolls.js';
import { nameRollWithArticle, nameTiles, sayAfter } from './phrases.js';

export interface TellingRoll {
  readonly name: string;
  /** Its best flip after the better move. */
  readonly flip: Flip;
  /** Its best flip after the worse move. Undefined if it ends the box there. */
  readonly otherFlip: Flip | undefined;
  /** How much it adds to the better move's lead. */
  readonly weight: number;
}

// Values that differ by less than this differ only by rounding.
const ROUNDING = 1e-12;

/** The next rolls that favour the better move and are played differently after it, the weightiest first. */
export function findTellingRolls({ better, worse, valuer }: Comparison): TellingRoll[] {
  const others = listOutcomes(worse.position, valuer);
  const telling: TellingRoll[] = [];
  for (const { name, ways, flip, value } of listOutcomes(better.position, valuer)) {
    const other = others.find((each) => each.name === name);
    if (!flip || !other || String(flip) === String(other.flip)) continue;
    const lead = valuer.unit === 'chance' ? value - other.value : other.value - value;
    if (lead > ROUNDING) telling.push({ name, flip, otherFlip: other.flip, weight: ways * lead });
  }
  return telling.sort((left, right) => right.weight - left.weight);
}

// A longer list of tiles is hard to picture, so the flip is named in its place.
const MOST_TILES_LISTED = 3;

/** What the roll does after each move, as a sentence. */
export function describeTellingRoll({ better, worse }: Comparison, { name, flip, otherFlip }: TellingRoll): string {
  const opening = `${capitalised(sayAfter(better))}, ${nameRollWithArticle(name)} would`;
  const left = removeTiles(better.standing, flip);
  if (!otherFlip) {
    const result = left.length === 0 ? 'shut the box' : `flip ${nameTiles(flip)}`;
    return `${opening} ${result}; ${sayAfter(worse)}, it would fail.`;
  }
  const otherLeft = removeTiles(worse.standing, otherFlip);
  const isLong = Math.max(left.length, otherLeft.length) > MOST_TILES_LISTED;
  if (isLong || otherLeft.length === 0)
    return `${opening} flip ${nameTiles(flip)}; ${sayAfter(worse)}, it would flip ${nameTiles(otherFlip)}, which is worse.`;
  const result = left.length === 0 ? 'shut the box' : `leave you ${listOf(left)}`;
  return `${opening} ${result}; ${sayAfter(worse)}, it would leave ${listOf(otherLeft)}, which is worse.`;
}
