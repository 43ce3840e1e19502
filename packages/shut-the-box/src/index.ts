export {
  applyMove,
  applyRoll,
  type Happening,
  type Need,
  newGame,
  type RefusalCode,
  type Step,
  whatNext,
} from './game.js';
export type { BoxResult, GameState } from './match.js';
export { type Player, type PlayOptions, playGame } from './play.js';
export { createPosition, legalMoves, type Move, type Position, type PositionOptions } from './position.js';
export {
  DEFAULT_RULES,
  MAX_PLAYERS,
  MAX_ROUNDS,
  ONE_DIE_RULES,
  type OneDieRule,
  type Rules,
  resolveRules,
  SCORINGS,
  type Scoring,
  TILE_COUNTS,
  type TileCount,
} from './rules.js';
export { atRandom, highest, type Strategy } from './strategies.js';
export {
  createTiles,
  type Flip,
  flipIsPossible,
  legalFlips,
  playerHasWon,
  scoreOf,
  selectTiles,
  standingTiles,
  sumsAreEqual,
  TILE_STATES,
  type Tile,
  type TileState,
} from './tiles.js';
