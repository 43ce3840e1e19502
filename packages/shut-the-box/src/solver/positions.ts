import { rollDistribution } from '@boxcars/dice';
import { beforeRoll, type Move, type Position } from '../position.js';
import { type Rules, resolveRules } from '../rules.js';
import { createTiles } from '../tiles.js';
import { graphFor } from './box-graph.js';
import { type Mask, valuesOf } from './masks.js';

const ROLLS = {
  1: rollDistribution(1).outcomes.map(({ value }) => Object.freeze(value)),
  2: rollDistribution(2).outcomes.map(({ value }) => Object.freeze(value)),
};

/** A position with a move to make. */
export interface Choice {
  readonly mask: Mask;
  readonly position: Position;
  /** Makes a fresh list each time, since a strategy may change the one that it is given. */
  listMoves(): Move[];
}

/** Every choice of a box, from the full box down. */
export function* choicesUnder(rules: Rules): Generator<Choice> {
  const graph = graphFor(rules);
  for (let mask = graph.size - 1; mask > 0; mask--) {
    const before = Object.freeze(beforeRoll(rules, createTiles(rules.tiles, valuesOf(mask))));
    if (before.dice === null) yield { mask, position: before, listMoves: () => ['one', 'two'] };
    for (const dice of graph.dice[mask]!) {
      for (const roll of ROLLS[dice]) {
        const flips = graph.kinds[graph.kindOf(roll)]!.flips.filter((flip) => (flip & mask) === flip);
        if (flips.length > 0)
          yield { mask, position: Object.freeze({ ...before, roll, dice }), listMoves: () => flips.map(valuesOf) };
      }
    }
  }
}

/** Every position of a box that has a move to make, from the full box down. `[3, 5]` and `[5, 3]` are two rolls. */
export function* listPositions(rules?: Partial<Rules>): Generator<Position, void> {
  for (const { position } of choicesUnder(resolveRules(rules))) yield position;
}
