// Not a measure of speed: what simple rules of thumb give up against perfect play.
import { newGame } from '@boxcars/eyes-have-it';
import { solve } from '@boxcars/eyes-have-it/solver';
import { newGame as newBox } from '@boxcars/shut-the-box';
import { solve as solveBox } from '@boxcars/shut-the-box/solver';
import { lesson as boxLesson } from '../src/games/box/lesson-strategy.js';
import { holdOnlyToWin, lesson } from '../src/games/eyes/lesson-strategy.js';
import { report } from './measure.js';

const percent = (chance: number): string => `${(100 * chance).toFixed(2)}%`;

export function lessons(): void {
  const habits = {
    perfect: 'perfect',
    lesson,
    'hold only to win': holdOnlyToWin,
    'never hold': 'hold-at-99',
    'hold at 30': 'hold-at-30',
    'hold at 20': 'classic',
  } as const;
  for (const [name, second] of Object.entries(habits)) {
    const chances = (['classic', 'perfect'] as const).map((first) =>
      percent(solve({ first, second }).value(newGame(), 1)),
    );
    report(`Second seat, ${name}`, chances.join(', '), 'against classic, perfect');
  }
  for (const [name, strategy] of Object.entries({
    perfect: 'perfect',
    lesson: boxLesson,
    highest: 'highest',
    random: 'random',
  } as const)) {
    const { chance, expectedScore } = solveBox({ strategy }).outlook(newBox());
    report(`Nine tiles, ${name}`, `${percent(chance)}, ${expectedScore.toFixed(2)}`, 'chance to shut, expected sum');
  }
}
