export type { SolveOptions, StrategyName } from './matchup.js';
export { type SimulatedGame, simulateGame } from './simulate.js';
export type { RankedMove, Solution } from './solution.js';
export { restore, solve, solveInSteps } from './solve.js';
