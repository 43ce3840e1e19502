import { type Advice, gradeOf, type Unit } from '../core/contract/coach.js';
import type { Game } from '../core/contract/game.js';
import { counted, percent, points } from '../text/phrases.js';

export const figure = (value: number, unit: Unit, decimals = 1): string =>
  unit === 'chance' ? percent(value, decimals) : points(value, decimals + 1);

/** The fewest decimals that tell two values apart. */
export const decimalsApart = (value: number, other: number, unit: Unit): number =>
  [1, 2, 3].find((decimals) => figure(value, unit, decimals) !== figure(other, unit, decimals)) ?? 1;

/** Each move with its value, best first. */
export function ranking(game: Game, advice: Advice): { readonly name: string; readonly shown: string }[] {
  const [best, next = best] = advice.moves;
  const decimals = decimalsApart(best.value, next.value, advice.unit);
  return advice.moves.map(({ move, value }) => ({
    name: game.words.moveName(move),
    shown: figure(value, advice.unit, decimals),
  }));
}

/** The tutor's objection to a move, if it has one. It does not give the better move away. */
export function objection(game: Game, advice: Advice, move: string): string | undefined {
  const grade = gradeOf(advice, move);
  const value = advice.moves.find((each) => each.move === move)?.value;
  if (!grade || value === undefined) return undefined;
  const [from, to] = [advice.moves[0].value, value].map((each) => figure(each, advice.unit));
  return `That is ${grade}: ${game.words.moveName(move)} takes your ${advice.goal} from ${from} to ${to}.`;
}

// A screen reader reads out every one.
const MOVES_IN_A_HINT = 3;

/** The top of the ranking as a sentence, for plain mode. */
export function rankingText(game: Game, advice: Advice): string {
  const moves = ranking(game, advice).map(({ name, shown }) => `${name} (${shown})`);
  const rest = moves.length > MOVES_IN_A_HINT ? `, and ${counted(moves.length - MOVES_IN_A_HINT, 'other move')}` : '';
  return `Coach, by ${advice.goal}: ${moves.slice(0, MOVES_IN_A_HINT).join(', ')}${rest}.`;
}
