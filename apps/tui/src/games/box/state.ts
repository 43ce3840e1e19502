import { type GameState, type Happening, type Move, type Rules, resolveRules } from '@boxcars/shut-the-box';
import type { Setup, Step } from '../../core/contract/game.js';

export type BoxState = GameState;
export type BoxStep = Step<GameState, Happening>;

/** The package's rules for a table, with every default filled in. */
export function resolveTableRules({ rules, players }: Setup): Required<Rules> {
  return resolveRules({ ...rules, players: players.length });
}

/** A move as records and JSON spell it: "3 5", "one" or "two". */
export const spellMove = (move: Move): string => (typeof move === 'string' ? move : move.join(' '));

/** A spelled move as people read it: "3+5" or "one die". */
export function moveName(move: string): string {
  if (move === 'one') return 'one die';
  if (move === 'two') return 'two dice';
  return move.replaceAll(' ', '+');
}

/** The package's move for a spelling. It need not be a legal move, or any move at all: the rules refuse those. */
export function parseMove(spelling: string): Move {
  const isTiles = /^\d+( \d+)*$/.test(spelling);
  if (!isTiles) return spelling as Move;
  const tiles = spelling.split(' ').map(Number);
  return tiles.sort((left, right) => left - right);
}

/** Whether the game goes on until a total reaches the limit, and not for a set number of boxes. */
export const isOpenEnded = ({ ending = 'rounds' }: Rules): boolean => ending !== 'rounds';

/** Whether the game is more than one box. */
export const isMatch = (rules: Rules): boolean => rules.players > 1 || rules.rounds > 1 || isOpenEnded(rules);

export function isLastBoxInCompany({ rules, round, seat }: GameState): boolean {
  return rules.players > 1 && !isOpenEnded(rules) && round === rules.rounds && seat === rules.players - 1;
}

interface Leader {
  readonly total: number;
  readonly seat: number;
}

/** The lowest total among those who have played this round, and whose it is. In a knockout only the limit matters. */
export function findTotalToBeat({ rules, scores, seat }: GameState): Leader | undefined {
  if (seat === 0 || rules.ending === 'knockout') return undefined;
  const total = Math.min(...scores.slice(0, seat));
  return { total, seat: scores.indexOf(total) };
}

/** The most that this box can score without falling behind that total. Negative if it is already out of reach. */
export function findScoreAllowed(state: GameState): number {
  const leadersTotal = findTotalToBeat(state)?.total ?? 0;
  const ownTotal = state.scores[state.seat] ?? 0;
  return leadersTotal - ownTotal;
}
