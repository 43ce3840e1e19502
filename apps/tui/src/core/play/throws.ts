import { PairOfDice, type Roll, scriptedSource, seededSource } from '@boxcars/dice';
import type { Need } from '../contract/game.js';
import type { Match } from '../records/match.js';

export function throwDice(pair: PairOfDice, need: Need & { type: 'roll' }): Roll {
  if (need.opensTurn) pair.startTurn(need.round, need.seat);
  return pair.roll(need.dice);
}

/** A match's own dice, as far on as its play. Undefined for real dice. */
export function restoreDice({ game, record: { dice }, states }: Match): PairOfDice | undefined {
  if (dice.kind === 'real') return undefined;
  const source = dice.kind === 'seeded' ? seededSource(dice.seed) : scriptedSource(dice.faces);
  const pair = new PairOfDice(source);
  for (const state of states.slice(0, -1)) {
    const need = game.next(state);
    if (need.type === 'roll') throwDice(pair, need);
  }
  return pair;
}
