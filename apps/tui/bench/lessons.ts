// Not a measure of speed: what simple rules of thumb give up against perfect play.
import { newGame, type Strategy, stakeOf } from '@boxcars/eyes-have-it';
import { solve } from '@boxcars/eyes-have-it/solver';
import { newGame as newBox } from '@boxcars/shut-the-box';
import { solve as solveBox } from '@boxcars/shut-the-box/solver';
import { report } from './measure.js';

const holdOnlyToWin: Strategy = ({ rules, scores: [other, own], turn }) =>
  own + stakeOf(turn) >= Math.max(rules.target, other + 1) ? 'hold' : 'roll';
const percent = (chance: number): string => `${(100 * chance).toFixed(2)}%`;

export function lessons(): void {
  const habits = {
    perfect: 'perfect',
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
  for (const strategy of ['perfect', 'highest', 'random'] as const) {
    const { chance, expectedScore } = solveBox({ strategy }).outlook(newBox());
    report(
      `Nine tiles, ${strategy}`,
      `${percent(chance)}, ${expectedScore.toFixed(2)}`,
      'chance to shut, expected sum',
    );
  }
}
