// The game for two to six seats. `index.ts` offers the same game with types for exactly two.
export {
  applyMove,
  applyRoll,
  fromSnapshot,
  type Need,
  newGame,
  type RefusalCode,
  type Step,
  whatNext,
} from './game.js';
export { type Happening, type MachineEvent, machine } from './machine.js';
export { nextSeededRoll, type Player, type PlayOptions, playGame } from './play.js';
export { createPosition, legalMoves, type PositionOptions } from './position.js';
export type { GameState, Position, Progress, TurnResult } from './progress.js';
export {
  DEFAULT_RULES,
  MAX_PLAYERS,
  MAX_ROLLS,
  MAX_TARGET,
  MIN_PLAYERS,
  MIN_TARGET,
  type Rules,
  resolveRules,
} from './rules.js';
export { type Move, type RollEffect, type Scores, type Seat, stakeOf, type Turn, type TurnEnding } from './scoring.js';
export { classic, holdAt, type Strategy } from './strategies.js';
