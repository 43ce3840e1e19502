import { rollDistribution } from '@boxcars/dice';
import { type Move, type Position, setUpRoll } from '../position.js';
import { type Rules, resolveRules } from '../rules.js';
import { createTiles } from '../tiles.js';
import { getGraph } from './box-graph.js';
import { includesAll, type Mask, SHUT_BOX, toValues } from './masks.js';

const ROLLS = {
  1: rollDistribution(1).outcomes.map(({ value }) => value),
  2: rollDistribution(2).outcomes.map(({ value }) => value),
};

/** A position with a move to make. */
export interface Choice {
  readonly mask: Mask;
  readonly position: Position;
  /** Makes a fresh list each time, since a strategy may change the one that it is given. */
  listMoves(): Move[];
}

/** Every choice of a box, from the full box down. */
export function* listChoices(rules: Rules): Generator<Choice> {
  const graph = getGraph(rules);
  for (let mask = graph.fullBox; mask > SHUT_BOX; mask--) {
    const tiles = createTiles(rules.tiles, toValues(mask));
    const beforeRoll = Object.freeze(setUpRoll(rules, tiles));
    if (beforeRoll.dice === null) yield { mask, position: beforeRoll, listMoves: () => ['one', 'two'] };
    for (const dice of graph.dice[mask]!) {
      for (const roll of ROLLS[dice]) {
        const kind = graph.kinds[graph.findKind(roll)]!;
        const flips = kind.flips.filter((flip) => includesAll(mask, flip));
        if (flips.length === 0) continue;
        const position = Object.freeze({ ...beforeRoll, roll, dice });
        yield { mask, position, listMoves: () => flips.map(toValues) };
      }
    }
  }
}

/** Every position of a box that has a move to make, from the full box down. `[3, 5]` and `[5, 3]` are two rolls. */
export function* listPositions(rules?: Partial<Rules>): Generator<Position, void> {
  for (const { position } of listChoices(resolveRules(rules))) yield position;
}
