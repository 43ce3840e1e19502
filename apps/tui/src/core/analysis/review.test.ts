import { expect, it } from 'vitest';
import { matchFrom } from '../../../test/support/play-out.js';
import { shutTheBox } from '../../games/box/game.js';
import { eyesHaveIt } from '../../games/eyes/game.js';
import { finish } from '../task.js';
import { reviewSeat } from './review.js';

const reviewed = (match, seat) => reviewSeat(match, finish(match.game.coach(match.record, () => undefined)), seat);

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
