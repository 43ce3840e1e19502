import type { Advice, Unit } from '../core/contract/coach.js';
import type { Game } from '../core/contract/game.js';
import { counted, percent, points } from '../text/phrases.js';

/** A chance with so many decimals, or a score with one more. */
export function formatValue(value: number, unit: Unit, decimals = 1): string {
  return unit === 'chance' ? percent(value, decimals) : points(value, decimals + 1);
}

/** The fewest decimals that tell two values apart. */
export function chooseDecimals(value: number, other: number, unit: Unit): number {
  const differ = (decimals: number): boolean =>
    formatValue(value, unit, decimals) !== formatValue(other, unit, decimals);
  return [1, 2, 3].find(differ) ?? 1;
}

/** A goal as people read it. The JSON calls an average "expected", as mathematicians do. */
export const nameGoal = (goal: string): string => goal.replace('expected', 'average');

/** Each move with its value, best first. */
export function listRankedMoves(
  game: Game,
  { moves, unit }: Advice,
): { readonly name: string; readonly shown: string }[] {
  const [best, second = best] = moves;
  const decimals = chooseDecimals(best.value, second.value, unit);
  return moves.map(({ move, value }) => ({
    name: game.words.moveName(move),
    shown: formatValue(value, unit, decimals),
  }));
}

/** The tutor's objection to a move, if it is a mistake. It does not give the better move away. */
export function objectToMove(game: Game, { moves, goal, unit }: Advice, move: string): string | undefined {
  const played = moves.find((each) => each.move === move);
  if (!played?.grade) return undefined;
  const from = formatValue(moves[0].value, unit);
  const to = formatValue(played.value, unit);
  return `That is a mistake: ${game.words.moveName(move)} takes your ${nameGoal(goal)} from ${from} to ${to}.`;
}

// A screen reader reads out every one.
const MOVES_IN_A_HINT = 3;

/** The top of the ranking as a sentence, for plain mode. */
export function describeRanking(game: Game, advice: Advice): string {
  const moves = listRankedMoves(game, advice).map(({ name, shown }) => `${name} (${shown})`);
  const named = moves.slice(0, MOVES_IN_A_HINT);
  const others = moves.length - named.length;
  if (others > 0) named.push(`and ${counted(others, 'other move')}`);
  return `Coach, by ${nameGoal(advice.goal)}: ${named.join(', ')}.`;
}
