export type { Outlook, StrategyName } from './outlook.js';
export { listPositions } from './positions.js';
export { type SimulatedBox, simulateBox } from './simulate.js';
export { type Slip, slipsOf } from './slips.js';
export { type Goal, type RankedMove, type Solution, type SolveOptions, solve } from './solve.js';
export { type MatchPosition, type MatchSolution, solveMatch } from './solve-match.js';
