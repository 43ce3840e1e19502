import type { Advice, Unit } from '../core/contract/coach.js';
import { gradeOf } from '../core/contract/coach.js';
import type { Game } from '../core/contract/game.js';
import { percent, points } from '../text/phrases.js';

export const figure = (value: number, unit: Unit, decimals = 1): string =>
  unit === 'chance' ? percent(value, decimals) : points(value, decimals + 1);

/** The fewest decimals that tell the best move from the next. */
function decimalsFor({ moves: [best, next], unit }: Advice): number {
  return (
    [1, 2, 3].find((decimals) => !next || figure(best.value, unit, decimals) !== figure(next.value, unit, decimals)) ??
    1
  );
}

/** Each move with its value, best first. */
export function ranking(game: Game, advice: Advice): { readonly name: string; readonly shown: string }[] {
  const decimals = decimalsFor(advice);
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
