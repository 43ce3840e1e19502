import { checkWholeNumber } from '../checks.js';
import { checkPosition, legalMoves } from '../position.js';
import { type Move, stakeOf } from '../scoring.js';
import { checkTwoScores } from '../two-seats/rules.js';
import type { GameState, Position, Rules, Scores, Seat, Strategy } from '../two-seats/types.js';
import { BestHolds, holdingIsBest } from './best-holds.js';
import { type Chances, clampChance } from './chances.js';
import { turnFillers } from './questioner.js';
import { findNode, OPEN_NODES } from './turn-graph.js';
import { type Holds, nodeValues, rollValues } from './turn-values.js';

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

export function createSolution(chances: Chances): Solution {
  const { rules, players } = chances.matchup;
  const bestHolds = new BestHolds(chances);

  /** Throws unless this solution covers the position. */
  function findOpenNode(position: Position): number {
    if (position?.rules?.target !== rules.target) {
      throw new RangeError(`This solution is for a target of ${rules.target}, not ${position?.rules?.target}.`);
    }
    checkTwoScores(position.scores);
    const node = findNode(position.turn);
    if (node < 0 || node >= OPEN_NODES) throw new RangeError('No rolls lead to this turn with play still to come.');
    return node;
  }

  /** Fills `nodeValues` and `rollValues` for the position's turn. */
  function valueWholeTurn(position: Position): void {
    checkPosition(position);
    const { seat, scores } = position;
    chances.valueTurnFrom(seat, scores[seat], scores[1 - seat]!);
  }

  function value(position: Position | GameState, seat: Seat = position?.seat): number {
    const node = findOpenNode(position);
    checkWholeNumber('The seat', seat, 0, 1);
    if ('winners' in position && position.winners.length > 0) return position.winners.includes(seat) ? 1 : 0;
    valueWholeTurn(position);
    const hasChoice = legalMoves(position).length > 0;
    const moversChance = clampChance(hasChoice ? nodeValues[node]! : rollValues[node]!);
    return seat === position.seat ? moversChance : 1 - moversChance;
  }

  function moves(position: Position | GameState): RankedMove[] {
    const node = findOpenNode(position);
    if (legalMoves(position).length === 0) return [];
    const { seat, scores, turn } = position;
    valueWholeTurn(position);
    const roll: RankedMove = { move: 'roll', value: clampChance(rollValues[node]!) };
    const afterHolding = chances.afterTurn(seat, scores[seat] + stakeOf(turn), scores[1 - seat]!);
    const hold: RankedMove = { move: 'hold', value: clampChance(afterHolding) };
    return holdingIsBest(hold.value, roll.value) ? [hold, roll] : [roll, hold];
  }

  function findBestMove(position: Position): Move {
    const { seat, scores, turn } = position;
    const node = findOpenNode(position);
    if (node === 0) return 'roll';
    const row = bestHolds.findRow(seat, scores);
    if (row === undefined) return moves({ rules, scores, seat, turn })[0]!.move;
    return bestHolds.holdsAt(row, node) ? 'hold' : 'roll';
  }

  function strategy(position: Position): Move {
    const player = players[position.seat];
    return player?.strategy(position, ['roll', 'hold']) ?? findBestMove(position);
  }

  function fillTurn({ target }: Rules, seat: Seat, scores: Scores, holds: Holds): boolean {
    if (players[seat] || target !== rules.target) return false;
    const row = bestHolds.findRow(seat, scores);
    if (row === undefined) return false;
    for (let node = 1; node < OPEN_NODES; node++) holds[node] = bestHolds.holdsAt(row, node) ? 1 : 0;
    return true;
  }

  turnFillers.set(strategy, fillTurn);
  return Object.freeze({ rules, value, moves, strategy, toTable: () => chances.table.slice() });
}
