import { rollDistribution } from '@boxcars/dice';
import { applyMove, applyRoll, stakeOf } from '@boxcars/eyes-have-it';
import { expect, it } from 'vitest';
import { finish, matchFrom, playOut } from '../../../test/support/play-out.js';
import { stateOf } from '../../core/records/match.js';
import { createSetup } from '../../core/settings/setup.js';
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

it('every figure in a reason follows from the rules', () => {
  const rolls = rollDistribution(2).outcomes.map(({ value }) => value);
  const themes = new Set();
  for (let seed = 0; seed < 60; seed++) {
    for (const state of playOut(eyesHaveIt, setup, seed).states.filter(({ phase }) => phase === 'choosing')) {
      const { reason, theme, moves } = coach.advise(state);
      const worthIn = ({ scores, turn, seat }) => scores[state.seat] + (seat === state.seat ? stakeOf(turn) : 0);
      const held = worthIn(state);
      const changes = rolls.map((roll) => worthIn(applyRoll(applyMove(state, 'roll').state, roll).state) - held);
      const mean = (sign) => changes.reduce((sum, change) => sum + Math.max(0, sign * change), 0) / 36;
      const [, gain, loss] = /gains ([\d.]+) and loses ([\d.]+\d)/.exec(reason) ?? [];
      const [, ways] = /(\d+) rolls in 36 reach/.exec(reason) ?? [];
      const [, made] = /Holding makes (?:only )?(\d+)/.exec(reason) ?? [];
      if (gain) {
        expect(
          [gain - mean(1), loss - mean(-1)].every((error) => Math.abs(error) < 0.051),
          reason,
        ).toBe(true);
        // Where the points argue for the other move, the reason says what outweighs them.
        if (gain !== loss) expect(/but/i.test(reason), reason).toBe(Number(gain) > loss === (moves[0].move === 'hold'));
      }
      if (ways) expect(Number(ways)).toBe(changes.filter((change) => held + change >= 60).length);
      if (made) expect(Number(made)).toBe(held);
      themes.add(theme);
    }
  }
  expect(themes.size).toBe(eyesHaveIt.themes.length);
});

it('says that box cars risk the banked score too, even when rolling is best', () => {
  const advice = coach.advise(stateOf(matchFrom(eyesHaveIt, '[5 6], hold, [2 2], [1 2]', TABLE)));
  expect(advice).toMatchObject({ moves: [{ move: 'roll' }, {}], reason: expect.stringContaining('6-6 takes your 11') });
});
