import { show } from '../checks.js';
import type { Position } from '../progress.js';
import type { Rules } from '../rules.js';
import { type Scores, type Seat, stakeOf } from '../scoring.js';
import type { StrategyWithMoves } from '../strategies.js';
import { OPEN_NODES, TURNS } from './turn-graph.js';
import type { Holds } from './turn-values.js';

const placeOf = ({ scores, seat, turn }: Position): string =>
  `at ${scores.join('-')} in seat ${seat} with ${stakeOf(turn)} at stake after roll ${turn.rollCount}`;

/** A solution's own strategy can fill in a whole turn without being asked, and says whether it did. */
export const knownTurns = new WeakMap<
  StrategyWithMoves,
  (rules: Rules, seat: Seat, scores: Scores, holds: Holds) => boolean
>();

/** Asks a strategy about every node of a turn. */
export function askOnce(strategy: StrategyWithMoves, rules: Rules, seat: Seat, scores: Scores, holds: Holds): Holds {
  if (knownTurns.get(strategy)?.(rules, seat, scores, holds)) return holds;
  Object.freeze(scores);
  for (let node = 1; node < OPEN_NODES; node++) {
    const turn = TURNS[node]!;
    const move = strategy({ rules, scores, seat, turn }, ['roll', 'hold']);
    if (move !== 'hold' && move !== 'roll') {
      const cause = `A strategy answers roll or hold, not ${show(move)}.`;
      throw new TypeError(`${cause} That was ${placeOf({ rules, scores, seat, turn })}.`, { cause });
    }
    holds[node] = move === 'hold' ? 1 : 0;
  }
  return holds;
}

/** Throws unless a strategy answers as it did before, since no figure is exact for one that answers at random. */
export function askAgain(strategy: StrategyWithMoves, rules: Rules, seat: Seat, scores: Scores, holds: Holds): Holds {
  for (let node = 1; node < OPEN_NODES; node++) {
    const turn = TURNS[node]!;
    if (strategy({ rules, scores, seat, turn }, ['roll', 'hold']) === (holds[node] ? 'hold' : 'roll')) continue;
    const cause = 'A strategy must always answer a position alike, and this one answers at random.';
    throw new RangeError(`${cause} That was ${placeOf({ rules, scores, seat, turn })}.`, { cause });
  }
  return holds;
}

export function askTurn(strategy: StrategyWithMoves, rules: Rules, seat: Seat, scores: Scores): Holds {
  return askAgain(strategy, rules, seat, scores, askOnce(strategy, rules, seat, scores, new Uint8Array(OPEN_NODES)));
}
