import { type Position, type StrategyWithMoves, stakeOf } from '@boxcars/eyes-have-it';
import {
  chanceBetween,
  type Playbook,
  playbookOf,
  restore,
  type Solution,
  slipsOf,
} from '@boxcars/eyes-have-it/solver';
import { type Judge, PERFECT, type Terms } from '../../core/contract/judge.js';
import { counted } from '../../text/phrases.js';
import { type BuiltIn, isStrategyName, solutionFor, strategyNamed } from './solutions.js';

function note({ seat, scores, turn }: Position, slots: Int32Array): void {
  slots[0] = seat;
  slots[1] = scores[0];
  slots[2] = scores[1];
  slots[3] = stakeOf(turn);
  slots[4] = turn.rollCount;
  slots[5] = turn.multiplier;
}

const readNote = ([seat = 0, first, second, stake, rolls = 0, multiplier]: Int32Array): string =>
  `seat ${seat + 1} at ${first}-${second}, ${stake}${multiplier === 1 ? '' : ` (×${multiplier})`} at stake after ${counted(rolls, 'roll')}`;

function positionText(position: Position): string {
  const slots = new Int32Array(6);
  note(position, slots);
  return readNote(slots);
}

const perfectFor = ({ rules, table }: Terms): Solution => restore(table as Float64Array, { rules });

export const judge: Judge<Position, Playbook> = {
  *terms(_flags, rules, solverCache) {
    const perfect = yield* solutionFor(Number(rules.target), 'perfect', 'perfect', solverCache);
    return {
      title: `First to ${rules.target}, each pairing in both seatings`,
      rules,
      table: perfect.toTable(),
      columns: [
        { key: 'chance', title: 'Against the others', unit: 'chance' },
        { key: 'againstPerfect', title: 'Against perfect', unit: 'chance' },
      ],
      aboutSlips: 'Each loss is in the chance to win against the perfect computer, sitting first in half the games.',
    };
  },
  isBuiltIn: isStrategyName,
  study(terms, strategy) {
    const play =
      strategy === PERFECT
        ? perfectFor(terms).strategy
        : typeof strategy === 'string'
          ? strategyNamed(strategy as Exclude<BuiltIn, 'perfect'>)
          : (strategy as StrategyWithMoves);
    return { figures: {}, slips: [], answers: playbookOf(play, terms.rules) };
  },
  meet(terms, own, all, opponent) {
    const slips = slipsOf(own, { perfect: perfectFor(terms), opponent });
    return {
      wins: all.map((other) => chanceBetween(own, other)),
      figures: { againstPerfect: (chanceBetween(own, opponent) + 1 - chanceBetween(opponent, own)) / 2 },
      slips: slips.map(({ position, ...rest }) => ({ position: positionText(position), ...rest })),
    };
  },
  note,
  readNote,
};
