import { PairOfDice, rollDistribution, seededSource } from '@boxcars/dice';
import { describe, expect, it } from 'vitest';
import { solvePlainly } from '../../reference/plain-solver.js';
import { applyMove, applyRoll, createPosition, newGame, playGame } from '../index.js';
import { restore, simulateGame, solve, solveInSteps } from './index.js';
import { OPEN_NODES } from './turn-graph.js';

// `npm run test:long` runs this file too, at its full size.
const IS_LONG = import.meta.env.MODE === 'long';

const solved = new Map();
function solutionFor(target, first, second) {
  const key = `${target} ${first} ${second}`;
  if (!solved.has(key)) solved.set(key, solve({ rules: { target }, first, second }));
  return solved.get(key);
}

// The figures have nine decimals, so they are themselves up to 5e-10 out.
const expectFigure = (value, figure) => expect(Math.abs(value - figure)).toBeLessThan(2e-9);

// Each of these needs a large solve that no other test shares.
const MORE_FIGURES = [
  [150, 'classic', 'classic', 0.5],
  [150, 'perfect', 'classic', 0.639029724],
  [100, 'classic', 'perfect', 0.335242985],
  [100, 'perfect', 'perfect', 0.486814548],
];

describe('known figures', () => {
  it.each([
    [150, 'classic', 'perfect', 0.353774086],
    [150, 'perfect', 'perfect', 0.490263805],
    [50, 'classic', 'classic', 0.5],
    [50, 'classic', 'perfect', 0.319395434],
    [50, 'perfect', 'perfect', 0.468756202],
    ...(IS_LONG ? MORE_FIGURES : []),
  ])('to %i, %s against %s', (target, first, second, chance) => {
    expectFigure(solutionFor(target, first, second).value(newGame({ target })), chance);
  });

  it.each([
    ['classic', 1, [112, 74], '56 45 11', 0.784506231, 0.680309985],
    ['perfect', 1, [112, 74], '56 45 11', 0.745733769, 0.611490148],
    ['classic', 1, [40, 130], '34 26', 0.976946628, 0.979149997],
    ['classic', 1, [160, 120], '46 46 46 46', 0.861111111, 0.688226757],
    ['perfect', 0, [135, 140], '35 26', 0.456626953, 0.27980205],
    ['perfect', 0, [155, 155], '34 34 34', 0.5546584, 0.408959396],
  ])('against %s, seat %i at %j after %s', (opponent, seat, scores, faces, roll, hold) => {
    const rolls = faces.split(' ').map((pair) => [...pair].map(Number));
    const moves = solutionFor(150, opponent, 'perfect').moves(createPosition({ scores, seat, rolls }));
    expect(moves.map(({ move }) => move)).toEqual(roll > hold ? ['roll', 'hold'] : ['hold', 'roll']);
    expectFigure(moves[0].value, Math.max(roll, hold));
    expectFigure(moves[1].value, Math.min(roll, hold));
  });

  it.each([150, 155, 1_000_000])('a tie at %i', (score) => {
    expectFigure(solutionFor(150, 'perfect', 'perfect').value(createPosition({ scores: [score, score] })), 0.388720103);
  });

  it('a turn has 174 points of decision', () => {
    expect(OPEN_NODES - 1).toBe(174);
  });
});

it.each([
  [10, 'perfect', 'perfect', []],
  [17, 'hold-at-8', 'perfect', [(points) => points >= 8]],
  [13, 'perfect', 'classic', [undefined, (points) => points >= 20]],
])('agrees with the plain solver on all scores to %i, %s against %s', (target, first, second, habits) => {
  const plain = solvePlainly(target, habits);
  for (let a = 0; a < target; a++) {
    for (let b = 0; b < target; b++) {
      expectFigure(
        solutionFor(target, first, second).value(createPosition({ rules: { target }, scores: [a, b] })),
        plain(a, b),
      );
    }
  }
});

it.each([
  [150, 'classic', 3],
  [150, 'perfect', 3],
  [10, 'perfect', IS_LONG ? 60 : 20],
])('agrees with a one-step look-ahead through the machine, to %i against %s', async (target, first, games) => {
  const solution = solutionFor(target, first, 'perfect');
  const chance = (step) => solution.value(step.state, 0);
  function check(_happening, state) {
    if (state.phase === 'rolling') {
      const sum = rollDistribution().outcomes.reduce((total, { value }) => total + chance(applyRoll(state, value)), 0);
      expectFigure(solution.value(state, 0), sum / 36);
    } else if (state.phase === 'choosing') {
      expectFigure(solution.value(state, 0), chance(applyMove(state, solution.strategy(state))));
      for (const { move, value } of solution.moves(state))
        expectFigure(value, solution.value(applyMove(state, move).state, state.seat));
    }
  }
  for (let seed = 0; seed < games; seed++) {
    const dice = new PairOfDice(seededSource(seed));
    await playGame({ players: [solution.strategy, solution.strategy], dice, rules: { target }, onHappening: check });
  }
});

describe('simulation', () => {
  it('ends as the machine does on the same dice', async () => {
    const solution = solutionFor(50, 'classic', 'perfect');
    for (let seed = 0; seed < 200; seed++) {
      const oneStream = () => new PairOfDice({ nextFace: seededSource(seed).nextFace });
      const end = await playGame({
        players: [solution.strategy, solution.strategy],
        dice: oneStream(),
        rules: { target: 50 },
      });
      expect(simulateGame(solution, oneStream())).toEqual({ scores: end.scores, winner: end.winners[0] });
    }
  });

  it('wins as often as the figures say', () => {
    const solution = solutionFor(150, 'classic', 'perfect');
    const dice = new PairOfDice(seededSource('a'));
    const games = IS_LONG ? 40_000 : 4000;
    const wins = Array.from({ length: games }, () => simulateGame(solution, dice)).filter(({ winner }) => winner === 0);
    // A little over three standard errors.
    expect(Math.abs(wins.length / games - 0.353774)).toBeLessThan(1.6 / Math.sqrt(games));
  });
});

it.each(['hold-at-1', 'perfect'])('settles in few sweeps when %s meets a timid strategy', (first) => {
  const target = IS_LONG ? 100 : 50;
  const rows = [...solveInSteps({ rules: { target }, first, second: 'hold-at-1' })];
  expect(rows.length / target).toBeLessThan(22);
});

it('reports progress that never goes back', () => {
  const progress = [...solveInSteps({ rules: { target: 20 } })];
  expect(progress).toEqual(progress.toSorted((a, b) => a - b));
  expect(progress.at(-1)).toBeGreaterThan(0.5);
  expect(progress.at(-1)).toBeLessThanOrEqual(1);
});

it('restores a table, and refuses one of another target or other strategies', () => {
  const table = solutionFor(50, 'perfect', 'perfect').toTable();
  expectFigure(restore(table, { rules: { target: 50 } }).value(newGame({ target: 50 })), 0.468756202);
  expect(() => restore(table)).toThrow(/target of 150/);
  expect(() => restore(table, { rules: { target: 50 }, first: 'classic' })).toThrow(/not the table/);
  expect(() => restore(table.fill(Number.NaN), { rules: { target: 50 } })).toThrow(/not the table/);
});

it('refuses what makes no sense', () => {
  expect(() => solve({ first: 'bold' })).toThrow(/no strategy "bold"/);
  expect(() => solve({ rules: { target: 10 }, first: () => true })).toThrow(/roll or hold, not true/);
  expect(() => solutionFor(10, 'perfect', 'perfect').value(newGame())).toThrow(/target of 10, not 150/);
});
