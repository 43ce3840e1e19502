import { rollDistribution } from '@boxcars/dice';
import { expect, it } from 'vitest';
import { finish, matchFrom, playOut } from '../../test/support/play-out.js';
import { shutTheBox } from '../games/box/game.js';
import { eyesHaveIt } from '../games/eyes/game.js';
import { reviewOf } from './review.js';
import { createSetup } from './setup.js';

const reviewed = (match, seat) => reviewOf(match, finish(match.game.coach(match.record, () => undefined)), seat);

it('charges a choice what the known figures say it gives up', () => {
  const { start, decisions } = reviewed(
    matchFrom(shutTheBox, '[4 5], 9, [3 4], 7, [1 3], 4, [4 4], 8, [6], 6, [4], 1 3, [1]'),
    0,
  );
  expect(start).toBeCloseTo(0.074222753, 9);
  expect(decisions[3]).toMatchObject({ move: '8', best: '3 5', cost: expect.closeTo(0.088699 - 0.075617, 5) });
});

it("counts one person's cost as the other's gift", () => {
  // Bo holds on 3 when only another roll could win.
  const match = matchFrom(eyesHaveIt, '[5 6], hold, [1 2], hold', { people: ['Ada', 'Bo'], rules: { target: 10 } });
  const [ada, bo] = [0, 1].map((seat) => reviewed(match, seat));
  expect(bo.cost).toBeGreaterThan(0.5);
  expect([ada.gifts, ada.luck]).toEqual([expect.closeTo(bo.cost, 12), expect.closeTo(-bo.luck, 12)]);
});

it.each([
  [eyesHaveIt, { rules: { target: 30 } }, 1],
  [shutTheBox, { rules: { rounds: 2 } }, 0],
])('calls luck only what averages to nothing over the rolls (%#)', (game, request, seat) => {
  const match = playOut(game, createSetup(game, request), 'luck');
  const coach = finish(game.coach(match.record, () => undefined));
  let luck = 0;
  for (const [step, state] of match.states.entries()) {
    const need = game.next(state);
    if (need.type !== 'roll') continue;
    const after = rollDistribution(need.dice).outcomes.map(({ value }) =>
      coach.value(game.apply(state, value).value, seat),
    );
    luck += coach.value(match.states[step + 1], seat) - after.reduce((a, b) => a + b) / after.length;
  }
  expect(reviewOf(match, coach, seat).luck).toBeCloseTo(luck, 7);
});
