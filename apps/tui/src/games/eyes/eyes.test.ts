import { rollDistribution } from '@boxcars/dice';
import { createPosition, stakeOf } from '@boxcars/eyes-have-it';
import { expect, it } from 'vitest';
import { finish, matchFrom, playOut } from '../../../test/support/play-out.js';
import { stateOf } from '../../core/play/match.js';
import { createSetup } from '../../core/play/setup.js';
import { eyesHaveIt } from './game.js';

const TABLE = { people: ['Ada', 'Bo'], rules: { target: 60 } };
const setup = createSetup(eyesHaveIt, TABLE);
const coach = finish(eyesHaveIt.coach(setup, () => undefined));

it('calls a move doubtful, bad and very bad from 2, 4 and 8 percent of the chance to win', () => {
  const seen = new Set();
  for (let seed = 0; seed < 20; seed++) {
    for (const state of playOut(eyesHaveIt, setup, seed).states.filter(({ phase }) => phase === 'choosing')) {
      const [best, other] = coach.advise(state).moves;
      const loss = best.value - other.value;
      expect(other.grade).toBe(
        loss >= 0.08 ? 'very bad' : loss >= 0.04 ? 'bad' : loss >= 0.02 ? 'doubtful' : undefined,
      );
      seen.add(other.grade);
    }
  }
  expect(seen.size).toBe(4);
});

it.each(['[1 2]', '[5 6], roll, [3 4]', '[1 1], roll, [5 6]', '[1 1], roll, [1 1], roll, [1 2]'])(
  'after %s, says what a roll that scores adds on average',
  (moves) => {
    const state = stateOf(matchFrom(eyesHaveIt, moves, TABLE));
    const scoring = rollDistribution(2)
      .outcomes.map(({ value }) => value)
      .filter(([a, b]) => a !== b || a === 1);
    const gains = scoring.map(
      (roll) => stakeOf(createPosition({ rolls: [...state.rolls, roll] }).turn) - stakeOf(state.turn),
    );
    const mean = gains.reduce((sum, gain) => sum + gain) / gains.length;
    expect(/gain (?:only )?about (\d+)/.exec(coach.advise(state).reason)[1]).toBe(String(Math.round(mean)));
  },
);

it('says that box cars risk the banked score too, even when rolling is best', () => {
  const advice = coach.advise(stateOf(matchFrom(eyesHaveIt, '[5 6], hold, [2 2], [1 2]', TABLE)));
  expect(advice).toMatchObject({
    moves: [{ move: 'roll' }, {}],
    reason: expect.stringContaining('risks 3, and on 6-6 your 11 too'),
  });
});
