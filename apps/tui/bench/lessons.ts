// Not a measure of speed: what simple rules of thumb give up against perfect play.
import { newGame } from '@boxcars/eyes-have-it';
import { solve } from '@boxcars/eyes-have-it/solver';
import { newGame as newBox } from '@boxcars/shut-the-box';
import { solve as solveBox } from '@boxcars/shut-the-box/solver';
import { lesson as boxLesson, low } from '../src/games/box/lesson-strategy.js';
import { holdOnlyToWin, lesson } from '../src/games/eyes/lesson-strategy.js';
import { report } from './measure.js';

const percent = (chance: number): string => `${(100 * chance).toFixed(2)}%`;

const RACE_STRATEGIES = {
  perfect: 'perfect',
  lesson,
  'hold only to win': holdOnlyToWin,
  'never hold': 'hold-at-99',
  'hold at 30': 'hold-at-30',
  'hold at 20': 'classic',
} as const;

const BOX_STRATEGIES = { perfect: 'perfect', low, lesson: boxLesson, highest: 'highest', random: 'random' } as const;

export function lessons(): void {
  for (const [name, second] of Object.entries(RACE_STRATEGIES)) {
    const againstClassic = solve({ first: 'classic', second }).value(newGame(), 1);
    const againstPerfect = solve({ first: 'perfect', second }).value(newGame(), 1);
    report(
      `Second seat, ${name}`,
      `${percent(againstClassic)}, ${percent(againstPerfect)}`,
      'against classic, perfect',
    );
  }
  for (const [name, strategy] of Object.entries(BOX_STRATEGIES)) {
    const { chance, expectedScore } = solveBox({ strategy }).outlook(newBox());
    report(`Nine tiles, ${name}`, `${percent(chance)}, ${expectedScore.toFixed(2)}`, 'chance to shut, expected sum');
  }
}
