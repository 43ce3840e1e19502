import { checkWholeNumber } from '../checks.js';
import type { Move } from '../scoring.js';
import type { Position } from '../two-seats/types.js';
import { Chances } from './chances.js';
import { resolveMatchup } from './matchup.js';
import { Pairing } from './pairing.js';
import { checkPlaybook, type Playbook, unpackPattern } from './playbook.js';
import type { Solution } from './solution.js';
import { followTurn } from './turn-endings.js';
import { OPEN_NODES, STAKES, TURNS } from './turn-graph.js';
import { findStart, listTurnStarts } from './turn-starts.js';
import { type Holds, nodeValues, rollValues } from './turn-values.js';

/** A choice that a strategy gets wrong. */
export interface Slip {
  readonly position: Position;
  readonly move: Move;
  readonly better: Move;
  /** The chance to win that the move gives up, with perfect play after it. */
  readonly loss: number;
  /** How many times a game, on average, the strategy meets the position. */
  readonly frequency: number;
}

/** What `slipsOf` measures against. */
export interface SlipOptions {
  /** Perfect against perfect, as `solve({ rules })` gives. */
  readonly perfect: Solution;
  readonly opponent: Playbook;
  /** How many slips to give. Default 3. */
  readonly count?: number;
}

// A loss this small is within the error of the perfect solution, so the two moves count as equal.
const NO_LOSS = 1e-9;

function weigh({ loss, frequency }: Slip): number {
  return loss * frequency;
}

function keepWorst(slips: readonly Slip[], count: number): Slip[] {
  return slips.toSorted((left, right) => weigh(right) - weigh(left)).slice(0, count);
}

/** One way of playing a turn, and the chance that it comes to each node. The next call overwrites the result. */
function followPattern(playbook: Playbook, pattern: number): { pattern: number; holds: Holds; reached: Float64Array } {
  const holds = unpackPattern(playbook, pattern);
  return { pattern, holds, reached: followTurn(holds) };
}

/** The choices that lose a playbook most, by loss times frequency, when it sits first in half its games. */
export function slipsOf(playbook: Playbook, { perfect, opponent, count = 3 }: SlipOptions): Slip[] {
  checkWholeNumber('The count', count, 1);
  const { rules } = perfect;
  checkPlaybook(playbook, rules.target);
  const chances = new Chances(resolveMatchup({ rules }), perfect.toTable());
  if (!chances.looksSettled()) throw new RangeError('The solution must be of perfect against perfect.');
  const visitsWhenFirst = new Pairing(playbook, opponent).countVisits();
  const visitsWhenSecond = new Pairing(opponent, playbook).countVisits();

  let played = followPattern(playbook, 0);
  let slips: Slip[] = [];
  // A loss is at most 1, so a position that is met no more often than this cannot be among the worst.
  let weightToBeat = 0;
  for (const { seat, scores } of listTurnStarts(rules.target)) {
    const [first, second] = scores;
    const visits = seat === 0 ? visitsWhenFirst : visitsWhenSecond;
    const turnsInAGame = visits(seat, first, second) / 2;
    if (turnsInAGame <= weightToBeat) continue;

    const own = scores[seat];
    const other = scores[1 - seat]!;
    const pattern = playbook.turns[findStart(rules.target, seat, first, second)]!;
    // Neighbouring turns are mostly played alike.
    if (pattern !== played.pattern) played = followPattern(playbook, pattern);
    const { holds, reached } = played;
    chances.valueTurnFrom(seat, own, other);
    for (let node = 1; node < OPEN_NODES; node++) {
      const frequency = turnsInAGame * reached[node]!;
      if (frequency <= weightToBeat) continue;
      const isHeld = holds[node] === 1;
      const bestValue = nodeValues[node]!;
      const playedValue = isHeld ? chances.afterTurn(seat, own + STAKES[node]!, other) : rollValues[node]!;
      const loss = bestValue - playedValue;
      if (loss < NO_LOSS || loss * frequency <= weightToBeat) continue;
      const position = { rules, scores, seat, turn: TURNS[node]! };
      slips.push({ position, move: isHeld ? 'hold' : 'roll', better: isHeld ? 'roll' : 'hold', loss, frequency });
    }
    // Waiting for twice the count keeps the sorting rare.
    if (slips.length > 2 * count) {
      slips = keepWorst(slips, count);
      weightToBeat = weigh(slips.at(-1)!);
    }
  }
  return keepWorst(slips, count);
}
