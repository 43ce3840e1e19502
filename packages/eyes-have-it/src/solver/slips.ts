import { wholeNumber } from '../checks.js';
import type { Position } from '../progress.js';
import type { Move } from '../scoring.js';
import { Chances } from './chances.js';
import { resolveMatchup } from './matchup.js';
import { Pairing } from './pairing.js';
import { checkPlaybook, holdsOf, type Playbook } from './playbook.js';
import type { Solution } from './solution.js';
import { nodesReached } from './turn-endings.js';
import { OPEN_NODES, STAKES, TURNS } from './turn-graph.js';
import { indexOfStart, turnStarts } from './turn-starts.js';
import { nodeValues, rollValues } from './turn-values.js';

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

// Under the error of the perfect solution, two moves are as good as each other.
const NO_LOSS = 1e-9;

const weightOf = ({ loss, frequency }: Slip): number => loss * frequency;

/** The choices that lose a playbook most, by loss times frequency, when it sits first in half its games. */
export function slipsOf(playbook: Playbook, { perfect, opponent, count = 3 }: SlipOptions): Slip[] {
  wholeNumber('The count', count, 1);
  const { rules } = perfect;
  checkPlaybook(playbook, rules.target);
  const chances = new Chances(resolveMatchup({ rules }), perfect.toTable());
  if (!chances.looksSettled()) throw new RangeError('The solution must be of perfect against perfect.');
  const visits = [new Pairing(playbook, opponent).visits(), new Pairing(opponent, playbook).visits()] as const;
  const worst = (slips: Slip[]): Slip[] =>
    slips.sort((left, right) => weightOf(right) - weightOf(left)).slice(0, count);
  let [slips, least] = [[] as Slip[], 0];
  for (const [seat, scores] of turnStarts(rules.target)) {
    const turns = visits[seat](seat, ...scores) / 2;
    if (turns <= least) continue;
    const [own, other] = [scores[seat], scores[1 - seat]!];
    const holds = holdsOf(playbook, playbook.turns[indexOfStart(rules.target, seat, ...scores)]!);
    const reached = nodesReached(holds);
    chances.valueTurnFrom(seat, own, other);
    for (let node = 1; node < OPEN_NODES; node++) {
      const frequency = turns * reached[node]!;
      if (frequency <= least) continue;
      const loss =
        nodeValues[node]! - (holds[node] ? chances.afterTurn(seat, own + STAKES[node]!, other) : rollValues[node]!);
      if (loss < NO_LOSS || loss * frequency <= least) continue;
      const [move, better] = holds[node] ? (['hold', 'roll'] as const) : (['roll', 'hold'] as const);
      slips.push({ position: { rules, scores, seat, turn: TURNS[node]! }, move, better, loss, frequency });
    }
    if (slips.length > 2 * count) {
      slips = worst(slips);
      least = weightOf(slips.at(-1)!);
    }
  }
  return worst(slips);
}
