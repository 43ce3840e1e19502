import type { DiceCount, Roll } from '@boxcars/dice';
import { show } from '../checks.js';
import type { Move, Position } from '../position.js';
import type { Rules } from '../rules.js';
import type { StrategyWithMoves } from '../strategies.js';
import { standingTiles } from '../tiles.js';
import { ROLL_KEYS, rollKeyOf } from './box-graph.js';
import { type Mask, maskOf } from './masks.js';
import { choicesUnder } from './positions.js';

const placeOf = ({ tiles, roll }: Position): string =>
  `with ${standingTiles(tiles).join(' ')} standing${roll ? ` and ${roll.join('-')} rolled` : ''}`;

/** Tiles may come in any order. */
const isSame = (move: Move, answer: unknown): boolean =>
  typeof move === 'string'
    ? move === answer
    : Array.isArray(answer) && answer.length === move.length && move.every((tile) => answer.includes(tile));

/** All that a strategy answers. It is asked twice, since no figure is exact for one that answers at random. */
export class Answers {
  /** By mask, where there is a choice. */
  readonly dice: DiceCount[] = [];
  readonly #next: Int16Array;

  constructor(strategy: StrategyWithMoves, rules: Rules) {
    this.#next = new Int16Array(ROLL_KEYS << rules.tiles);
    for (const { mask, position, moves } of choicesUnder(rules)) {
      const answer = strategy(position, moves());
      const move = moves().find((legal) => isSame(legal, answer));
      if (move === undefined) {
        const cause = `A strategy answers one of the legal moves, ${show(moves())}, not ${show(answer)}.`;
        throw new TypeError(`${cause} That was ${placeOf(position)}.`, { cause });
      }
      if (!isSame(move, strategy(position, moves()))) {
        const cause = 'A strategy must always answer a position alike, and this one answers at random.';
        throw new RangeError(`${cause} That was ${placeOf(position)}.`, { cause });
      }
      if (typeof move === 'string') this.dice[mask] = move === 'one' ? 1 : 2;
      else this.#next[mask * ROLL_KEYS + rollKeyOf(position.roll!)] = mask ^ maskOf(move);
    }
  }

  /** Where the strategy goes on a roll that allows a flip. */
  next(mask: Mask, roll: Roll): Mask {
    return this.#next[mask * ROLL_KEYS + rollKeyOf(roll)]!;
  }
}
