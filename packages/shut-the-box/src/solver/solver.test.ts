import { PairOfDice, rollDistribution, seededSource } from '@boxcars/dice';
import { describe, expect, it } from 'vitest';
import { applyMove, applyRoll, createPosition, newGame, ONE_DIE_RULES, playGame, whatNext } from '../index.js';
import { simulateBox, solve } from './index.js';

describe('known figures', () => {
  it.each([
    [9, 'forced', 2840041 / 38263752, 11.663174265, 2.231264503, 14766.983284],
    [9, 'optional', 956177159 / 9795520512, 11.009208593, 2.15338579, 14761.332237],
    [9, 'low-total', 0.097613716, 11.021120546, 2.159755799, 14761.790728],
    [9, 'never', 466473281 / 6530347008, 11.157508444, 2.195539271, 14762.173878],
    [10, 'forced', 0.041925814, 16.885403976, 2.76469146, 1428088.105715],
    [12, 'forced', 0.003939651, 35.093994874, 4.349980483, 14218295606.198],
    [12, 'never', 0.003622181, 35.081420653, 4.34922848, 14218295605.644],
  ])('%i tiles, %s', (tiles, oneDie, shut, sum, count, digits) => {
    const rules = { tiles, oneDie };
    const value = (goal) => solve({ rules, goal }).value(newGame(rules));
    expect(value('shut')).toBeCloseTo(shut, 9);
    expect(value('sum')).toBeCloseTo(sum, 9);
    expect(value('count')).toBeCloseTo(count, 9);
    expect(value('digits')).toBeCloseTo(digits, tiles === 12 ? 3 : 6);
  });

  it('has goals that disagree', () => {
    const position = createPosition({ standing: [1, 2, 3, 5, 6, 8], roll: [4, 4] });
    const [toShut, toScore] = ['shut', 'sum'].map((goal) => solve({ goal }).moves(position));
    const valueIn = (moves, flip) => moves.find(({ move }) => move.join(' ') === flip).value;
    expect([toShut[0].move, toScore[0].move]).toEqual([[3, 5], [8]]);
    expect(valueIn(toShut, '3 5')).toBeCloseTo(0.088699, 6);
    expect(valueIn(toShut, '8')).toBeCloseTo(0.075617, 6);
    expect(valueIn(toScore, '8')).toBeCloseTo(8.223, 4);
    expect(valueIn(toScore, '3 5')).toBeCloseTo(9.311, 4);
  });
});

it('beats a score only by going under it', () => {
  // With 2 and 5 up, one die: a 5 leaves 2, and a 2 followed by a 5 leaves nothing.
  const position = createPosition({ standing: [2, 5] });
  expect(solve({ goal: { beat: 2 } }).value(position)).toBeCloseTo(2 / 36, 12);
  expect(solve({ goal: { beat: 3 } }).value(position)).toBeCloseTo(1 / 6 + 1 / 36, 12);
  expect(solve({ goal: { beat: 8 } }).value(position)).toBeCloseTo(1, 12);
});

it.each([0, 46])('breaks a tie for the best chance by expected score, when beating %i', (beat) => {
  expect(solve({ goal: { beat } }).outlook(newGame()).expectedScore).toBeCloseTo(11.663174265, 8);
});

it.each(ONE_DIE_RULES)('agrees with a one-step look-ahead through the game, under %s', async (oneDie) => {
  const rules = { oneDie };
  for (const goal of ['shut', 'digits', { beat: 12 }]) {
    const solution = solve({ rules, goal });
    function check(_happening, state) {
      const need = whatNext(state);
      if (need.type === 'roll') {
        const after = rollDistribution(need.dice).outcomes.map(({ value }) =>
          solution.value(applyRoll(state, value).state),
        );
        expect(solution.value(state)).toBeCloseTo(after.reduce((a, b) => a + b) / after.length, 7);
      } else if (need.type === 'choice') {
        const after = need.moves.map((move) => solution.value(applyMove(state, move).state));
        expect(solution.value(state)).toBeCloseTo(goal === 'digits' ? Math.min(...after) : Math.max(...after), 7);
      }
    }
    for (let seed = 0; seed < 15; seed++) {
      await playGame({
        players: [solution.strategy],
        dice: new PairOfDice(seededSource(seed)),
        rules,
        onHappening: check,
      });
    }
  }
});

describe('simulation', () => {
  const rules = { oneDie: 'optional' };

  it.each(['perfect', 'highest'])('of %s ends as the game does on the same dice', async (strategy) => {
    const solution = solve({ rules, strategy });
    for (let seed = 0; seed < 300; seed++) {
      const oneStream = () => new PairOfDice({ nextFace: seededSource(seed).nextFace });
      const { results } = await playGame({ players: [solution.strategy], dice: oneStream(), rules });
      expect(results[0]).toMatchObject(simulateBox(solution, oneStream()));
    }
  });

  it.each(['perfect', 'highest', 'random'])('of %s shuts as often as computed', (strategy) => {
    const solution = solve({ rules, strategy });
    const dice = new PairOfDice(seededSource('a'));
    const shut = Array.from({ length: 50_000 }, () => simulateBox(solution, dice)).filter(({ score }) => score === 0);
    const exact = solution.value(newGame(rules));
    expect(Math.abs(shut.length / 50_000 - exact)).toBeLessThan(3.5 * Math.sqrt(exact / 50_000));
  });
});

it('refuses what makes no sense', () => {
  expect(() => solve({ goal: 'win' })).toThrow(/shut, sum, count, digits, not "win"/);
  expect(() => solve({ goal: { beat: Number.NaN } })).toThrow(/not NaN/);
  expect(() => solve({ goal: { beat: 3 } }).value(newGame({ scoring: 'count' }))).toThrow(/scores by sum/);
  expect(() => simulateBox(solve(), seededSource('a'))).toThrow(/must be a PairOfDice/);
  expect(() => solve().value(newGame({ tiles: 12 }))).toThrow(/for 9 tiles/);
});
