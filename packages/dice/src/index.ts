export { Die } from './die.js';
export { chanceOf, type Distribution, groupOutcomes, rollDistribution, totalDistribution } from './distribution.js';
export {
  type DiceCount,
  FACES,
  type Face,
  isFace,
  type Pair,
  parseFaces,
  type Roll,
  toRoll,
  totalOf,
} from './faces.js';
export { PairOfDice } from './pair-of-dice.js';
export { randomSource } from './random-source.js';
export { OutOfFacesError, scriptedSource } from './scripted-source.js';
export { seededSource } from './seeded-source.js';
export type { DiceSource } from './source.js';
