import { wholeNumber } from '../checks.js';
import { checkPosition, legalMoves } from '../position.js';
import type { GameState, Position } from '../progress.js';
import type { Rules } from '../rules.js';
import { FRESH_TURN, type Move, type Scores, type Seat, stakeOf } from '../scoring.js';
import type { Strategy } from '../strategies.js';
import { turnFillers } from './answers.js';
import type { Chances } from './chances.js';
import { nodeOf, OPEN_NODES, STAKES } from './turn-graph.js';
import { nodeValues, rollValues } from './turn-values.js';

/** A move and the mover's chance to win after it. */
export interface RankedMove {
  readonly move: Move;
  readonly value: number;
}

/** The exact chances of one target and one pair of strategies. */
export interface Solution {
  readonly rules: Rules;
  /** A seat's chance to win from a position or any game state. The seat defaults to the mover. */
  value(position: Position | GameState, seat?: Seat): number;
  /** The mover's choices, best first. Empty when there is no choice to make. */
  moves(position: Position | GameState): readonly RankedMove[];
  /** Plays either seat as it was solved: the best move for a perfect seat, and otherwise that seat's own strategy. */
  readonly strategy: Strategy;
  /** The solved numbers, for `restore`. Their layout may change between releases, so treat them as a cache. */
  toTable(): Float64Array;
}

/** Between equal chances, holding gets the game over with, unless it gives the game up. */
const holdingIsBest = (hold: number, roll: number): boolean => hold > 0 && hold >= roll - 1e-13;

const ROW_BYTES = Math.ceil(OPEN_NODES / 8);

const asChance = (value: number): number => Math.min(1, Math.max(0, value));

export function solutionOf(chances: Chances): Solution {
  const { rules, plays } = chances.matchup;
  // One bit a node, so that the table stays in the processor's cache. Bit 0, the fresh turn's, marks a filled row.
  const bestHolds = new Uint8Array(chances.kindsOfTurn * ROW_BYTES);

  function checkedNode(position: Position): number {
    if (position?.rules?.target !== rules.target) {
      throw new RangeError(`This solution is for a target of ${rules.target}, not ${position?.rules?.target}.`);
    }
    const node = nodeOf(position.turn);
    if (node < 0 || node >= OPEN_NODES) throw new RangeError('No rolls lead to this turn with play still to come.');
    return node;
  }

  function valueTurnOf(position: Position): void {
    checkPosition(position);
    const { seat, scores } = position;
    chances.valueTurnFrom(seat, scores[seat], scores[1 - seat]!);
  }

  function value(position: Position | GameState, seat: Seat = position?.seat): number {
    const node = checkedNode(position);
    wholeNumber('The seat', seat, 0, 1);
    if ('winners' in position && position.winners.length > 0) return Number(position.winners.includes(seat));
    valueTurnOf(position);
    const chance = asChance((legalMoves(position).length === 0 ? rollValues : nodeValues)[node]!);
    return seat === position.seat ? chance : 1 - chance;
  }

  function moves(position: Position | GameState): RankedMove[] {
    const node = checkedNode(position);
    if (legalMoves(position).length === 0) return [];
    const { seat, scores, turn } = position;
    valueTurnOf(position);
    const roll: RankedMove = { move: 'roll', value: asChance(rollValues[node]!) };
    const held = chances.afterTurn(seat, scores[seat] + stakeOf(turn), scores[1 - seat]!);
    const hold: RankedMove = { move: 'hold', value: asChance(held) };
    return holdingIsBest(hold.value, roll.value) ? [hold, roll] : [roll, hold];
  }

  /** A simulation meets the same scores again and again, so a turn's best moves are worked out once. -1 for the rarest. */
  function rowOfBestHolds(seat: Seat, scores: Scores): number {
    const [own, other] = [scores[seat], scores[1 - seat]!];
    const row = chances.kindOfTurn(seat, own, other) * ROW_BYTES;
    if (row < 0 || bestHolds[row]) return row;
    valueTurnOf({ rules, scores, seat, turn: FRESH_TURN });
    bestHolds[row] = 1;
    for (let node = 1; node < OPEN_NODES; node++) {
      if (holdingIsBest(chances.afterTurn(seat, own + STAKES[node]!, other), rollValues[node]!))
        bestHolds[row + (node >> 3)]! |= 1 << (node & 7);
    }
    return row;
  }

  const holdsAt = (row: number, node: number): number => (bestHolds[row + (node >> 3)]! >> (node & 7)) & 1;

  function bestMove(position: Position): Move {
    const { seat, scores, turn } = position;
    const node = checkedNode(position);
    if (node === 0) return 'roll';
    const row = rowOfBestHolds(seat, scores);
    if (row < 0) return moves({ rules, scores, seat, turn })[0]!.move;
    return holdsAt(row, node) ? 'hold' : 'roll';
  }

  const strategy: Strategy = (position) =>
    plays[position.seat]?.strategy(position, ['roll', 'hold']) ?? bestMove(position);

  turnFillers.set(strategy, ({ target }, seat, scores, holds) => {
    const row = plays[seat] || target !== rules.target ? -1 : rowOfBestHolds(seat, scores);
    for (let node = 1; row >= 0 && node < OPEN_NODES; node++) holds[node] = holdsAt(row, node);
    return row >= 0;
  });

  return Object.freeze({
    rules,
    value,
    moves,
    strategy,
    toTable: (): Float64Array => chances.table.slice(),
  });
}
