import { type Advice, isBest } from '../core/contract/coach.js';
import { type Game, themeOf } from '../core/contract/game.js';
import type { Exercise } from '../core/learn/quiz.js';
import { type Rich, toned } from '../text/rich.js';

export const promptFor = ({ goal, unit }: Advice): string =>
  unit === 'chance' ? `Find the move with the best ${goal}.` : 'Play for the lowest score on average.';

/** What an answer comes to, and why. */
export interface Verdict {
  readonly advice: Advice;
  readonly said: Rich;
  readonly reason: string;
}

/** Marks an answer, and files it. */
export function verdictOn(game: Game, { question, settle }: Exercise, move: string): Verdict {
  const advice = question.advise(move);
  const isRight = isBest(advice, move);
  const { moveName } = game.words;
  const said = isRight
    ? [toned('good', 'Right: '), `${moveName(move)}.`]
    : [toned('bad', 'Not quite. '), `Best is ${moveName(advice.moves[0].move)}, not ${moveName(move)}.`];
  const theme = themeOf(game, advice.theme);
  return {
    advice,
    said: [said, toned('muted', ` ${settle?.(isRight) ?? ''}`.trimEnd())],
    reason: `${theme && !theme.isLeftOver ? `${theme.label}. ` : ''}${advice.reason}`,
  };
}
