// What one more roll can do. This needs no solver, so it is exact for any number of players.
import { rollDistribution } from '@boxcars/dice';
import { type Position, stakeOf } from '@boxcars/eyes-have-it/party';
import { sumOf } from '../../core/lists.js';
import { points } from '../../text/phrases.js';
import { ownScore } from './state.js';

const ROLLS = rollDistribution().outcomes.map(({ value }) => value);
// The doubles from 2-2 to 6-6.
const FAILING_ROLLS = 5;

/** The stake after each of the 31 rolls that score. */
export function listNextStakes({ turn }: Position): number[] {
  const stakes: number[] = [];
  for (const [first, second] of ROLLS) {
    const stake = (turn.points + first + second) * turn.multiplier;
    if (first !== second) stakes.push(stake);
    else if (first === 1) stakes.push(2 * stake);
  }
  return stakes;
}

/** What one more roll adds and takes on average, in points, to one decimal. */
export interface Balance {
  readonly gain: number;
  readonly loss: number;
}

export function weighNextRoll(position: Position): Balance {
  const stake = stakeOf(position.turn);
  const gains = sumOf(listNextStakes(position), (next) => next - stake);
  // 6-6 takes the banked score as well.
  const losses = FAILING_ROLLS * stake + ownScore(position);
  const average = (total: number): number => Math.round((10 * total) / ROLLS.length) / 10;
  return { gain: average(gains), loss: average(losses) };
}

export function describeBalance({ turn }: Position, { gain, loss }: Balance): string {
  const doubling = turn.multiplier > 1 ? ` with the x ${turn.multiplier},` : '';
  return `On average a roll gains ${points(gain, 1)} points${doubling} and loses ${points(loss, 1)}`;
}

/** The hint where the best move is not known. It gives the gain and the risk, and leaves the choice to the player. */
export function describeNextRoll(position: Position): string {
  const balance = describeBalance(position, weighNextRoll(position));
  const own = ownScore(position);
  const boxCars = own > 0 ? `, and 6-6 takes your ${own} too` : '';
  return `${balance}. Of the ${ROLLS.length} rolls, ${FAILING_ROLLS} lose the ${stakeOf(position.turn)} at stake${boxCars}.`;
}
