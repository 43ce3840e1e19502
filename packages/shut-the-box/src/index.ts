export { type Flip, needsFaces } from './flips.js';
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
export { nextSeededRoll, type Player, type PlayOptions, playGame } from './play.js';
export { createPosition, legalMoves, type Move, type Position, type PositionOptions } from './position.js';
export {
  DEFAULT_RULES,
  ENDINGS,
  type Ending,
  FLIP_RULES,
  type FlipRule,
  MAX_LIMIT,
  MAX_PLAYERS,
  MAX_ROUNDS,
  MIN_LIMIT,
  ONE_DIE_RULES,
  type OneDieRule,
  type Rules,
  resolveRules,
  SCORINGS,
  type Scoring,
  STYLES,
  TILE_COUNTS,
  type TileCount,
} from './rules.js';
export { atRandom, highest, type Strategy, type StrategyWithMoves } from './strategies.js';
export {
  createTiles,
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
export { isOut } from './turns.js';
