import { type DiceCount, type Roll, toRoll } from '@boxcars/dice';

/** Some roll with this total. In this game the faces make no difference. */
export function rollTotalling(total: number, count: DiceCount): Roll {
  return toRoll(count === 1 ? [total] : [Math.floor(total / 2), Math.ceil(total / 2)]);
}
