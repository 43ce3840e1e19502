// How a game between two fixed strategies ends, once the first seat has reached the target.
import type { Endings } from './turn-endings.js';
import { LEADS, MAX_STAKE } from './turn-graph.js';
import { findStart } from './turn-starts.js';

/** For each of some places, the chance that the second seat's last turn falls short, and the chance that it ties. */
export interface Finishes {
  readonly fallsShort: Float64Array;
  readonly ties: Float64Array;
}

function makeFinishes(length: number): Finishes {
  return { fallsShort: new Float64Array(length), ties: new Float64Array(length) };
}

/** Writes the last turns on one score of the second seat, by how far the first seat is past the target. */
function valueLastTurns(replies: readonly Endings[], target: number, second: number, lastTurns: Finishes): void {
  // A lead that is larger than any stake is safe.
  lastTurns.fallsShort.fill(1);
  lastTurns.ties.fill(0);
  for (let first = target; first <= second + MAX_STAKE; first++) {
    const { stakes, chances, lost } = replies[findStart(target, 1, first, second)]!;
    const lead = first - second;
    let tie = lead === 0 ? lost : 0;
    let win = 0;
    for (let index = stakes.length - 1; index >= 0 && stakes[index]! >= lead; index--) {
      if (stakes[index] === lead) tie = chances[index]!;
      else win += chances[index]!;
    }
    lastTurns.ties[first - target] = tie;
    lastTurns.fallsShort[first - target] = 1 - tie - win;
  }
}

/** By what the first seat has banked in a tie-break. */
export function listTieBreakFinishes(replies: readonly Endings[], target: number): Finishes {
  const lastTurns = makeFinishes(LEADS);
  valueLastTurns(replies, target, target, lastTurns);
  return lastTurns;
}

/** For each turn of the first seat below the target, by `findStart`. Each counts only the ways that reach the target. */
export function listFinishes(openings: readonly Endings[], replies: readonly Endings[], target: number): Finishes {
  const finishes = makeFinishes(target * target);
  const lastTurns = makeFinishes(LEADS);
  for (let second = 0; second < target; second++) {
    valueLastTurns(replies, target, second, lastTurns);
    for (let first = 0; first < target; first++) {
      const start = findStart(target, 0, first, second);
      const { stakes, chances } = openings[start]!;
      let fallsShort = 0;
      let tie = 0;
      for (let index = stakes.length - 1; index >= 0; index--) {
        const past = first + stakes[index]! - target;
        if (past < 0) break;
        fallsShort += chances[index]! * lastTurns.fallsShort[past]!;
        tie += chances[index]! * lastTurns.ties[past]!;
      }
      finishes.fallsShort[start] = fallsShort;
      finishes.ties[start] = tie;
    }
  }
  return finishes;
}
