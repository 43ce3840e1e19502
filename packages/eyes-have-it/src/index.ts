export type { RefusalCode } from './game.js';
export type { MachineEvent } from './machine.js';
export { legalMoves } from './position.js';
export { MAX_ROLLS, MAX_TARGET, MIN_TARGET } from './rules.js';
export { type Move, type RollEffect, stakeOf, type Turn, type TurnEnding } from './scoring.js';
export {
  applyMove,
  applyRoll,
  classic,
  createPosition,
  fromSnapshot,
  holdAt,
  newGame,
  nextSeededRoll,
  playGame,
  whatNext,
} from './two-seats/game.js';
export { machine } from './two-seats/machine.js';
export { DEFAULT_RULES, resolveRules } from './two-seats/rules.js';
export type {
  GameState,
  Happening,
  Need,
  Player,
  PlayOptions,
  Position,
  PositionOptions,
  Progress,
  Rules,
  Scores,
  Seat,
  Step,
  Strategy,
  StrategyWithMoves,
  TurnResult,
} from './two-seats/types.js';
