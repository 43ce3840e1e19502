import { type GameState, type Happening, type Move, type Rules, resolveRules } from '@boxcars/shut-the-box';
import type { Setup, Step } from '../../core/contract/game.js';

export type BoxState = GameState;
export type BoxStep = Step<GameState, Happening>;

export function rulesOf({ rules, players }: Setup): Required<Rules> {
  return resolveRules({ ...rules, players: players.length });
}

export const spelled = (move: Move): string => (typeof move === 'string' ? move : move.join(' '));

export const moveName = (move: string): string =>
  ({ one: 'one die', two: 'two dice' })[move] ?? move.replaceAll(' ', '+');

export function moveFrom(spelling: string): Move {
  return /^\d+( \d+)*$/.test(spelling)
    ? spelling
        .split(' ')
        .map(Number)
        .sort((left, right) => left - right)
    : (spelling as Move);
}

export const isMatch = (rules: Rules): boolean => rules.players * rules.rounds > 1 || isOpenEnded(rules);

export const isOpenEnded = ({ ending = 'rounds' }: Rules): boolean => ending !== 'rounds';

export function isLastBoxInCompany({ rules, round, seat }: GameState): boolean {
  return rules.players > 1 && !isOpenEnded(rules) && round === rules.rounds && seat === rules.players - 1;
}

/** The lowest total among those who have played this round, and whose it is. In a knockout only the limit matters. */
export function totalToBeat({
  rules,
  scores,
  seat,
}: GameState): { readonly total: number; readonly seat: number } | undefined {
  if (seat === 0 || rules.ending === 'knockout') return undefined;
  const total = Math.min(...scores.slice(0, seat));
  return { total, seat: scores.indexOf(total) };
}

/** The most that this box can score without falling behind that total. Negative if it is already out of reach. */
export function scoreAllowed(state: GameState): number {
  return (totalToBeat(state)?.total ?? 0) - (state.scores[state.seat] ?? 0);
}
