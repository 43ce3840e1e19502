import { PairOfDice, seededSource } from '@boxcars/dice';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import {
  applyMove,
  applyRoll,
  atRandom,
  createPosition,
  createTiles,
  FLIP_RULES,
  isOut,
  legalFlips,
  newGame,
  ONE_DIE_RULES,
  playGame,
  STYLES,
  TILE_COUNTS,
  whatNext,
} from './index.js';
import { simulateBox, solve } from './solver/index.js';

describe('flip rules', () => {
  it.each([
    ['two', [3, 5], undefined, '8|1,7|2,6|3,5'],
    ['faces', [5, 3], undefined, '8|3,5'],
    ['faces', [4, 4], undefined, '8'],
    ['faces', [3, 5], [1, 2, 3, 6, 7], ''],
    ['faces', [4], undefined, '4'],
    ['jackpot', [3, 5], undefined, '8|5|3'],
    ['jackpot', [6, 6], undefined, '6'],
    ['jackpot', [4], undefined, '4'],
  ])('%s allows, for %j with %j up, %s', (rule, roll, standing, flips) => {
    expect(legalFlips(createTiles(9, standing), roll, rule).join('|')).toBe(flips);
  });

  it.each([
    ['two', [1, 3, 4], 'flip-not-allowed'],
    ['two', [1, 3], 'wrong-sum'],
    ['faces', [2, 6], 'flip-not-allowed'],
    ['jackpot', [3, 5], 'flip-not-allowed'],
    ['jackpot', [5], undefined],
  ])('%s answers %j after 3-5 with %s', (flips, move, code) => {
    expect(applyMove(applyRoll(newGame({ flips }), [3, 5]).state, move).code).toBe(code);
  });

  it('that need the faces refuse a total', () => {
    expect(() => createPosition({ rules: { flips: 'faces' }, roll: 8 })).toThrow(/both faces/);
  });
});

it('throws one die at six tiles from the start, or offers the choice', () => {
  expect(whatNext(newGame(STYLES.junior))).toMatchObject({ type: 'roll', dice: 1 });
  expect(whatNext(newGame({ tiles: 6, oneDie: 'optional' }))).toMatchObject({ moves: ['one', 'two'] });
});

/** Plays boxes of six tiles that end on these scores: each flips some tiles one by one, and then rolls one that is down. */
function afterScores(rules, scores) {
  const FLIPPED = { 20: [1], 18: [1, 2], 15: [1, 2, 3], 11: [1, 2, 3, 4], 6: [1, 2, 3, 4, 5], 0: [1, 2, 3, 4, 5, 6] };
  let state = newGame({ tiles: 6, ...rules });
  for (const score of scores) {
    for (const tile of FLIPPED[score]) state = applyMove(applyRoll(state, [tile]).state, [tile]).state;
    if (score > 0) state = applyRoll(state, [1]).state;
  }
  return state;
}

describe('a match', () => {
  const knockout = { ending: 'knockout', limit: 20 };
  it.each([
    [
      'ends at once on a shut that wins, whatever the totals',
      { players: 2, rounds: 3, shutWins: 'yes' },
      [20, 6, 0],
      [0],
    ],
    ['goes on after a shut that does not', { players: 2, rounds: 2 }, [20, 6, 0], undefined],
    [
      'finishes the round in which the limit is reached',
      { players: 3, ending: 'limit', limit: 20 },
      [20, 6],
      undefined,
    ],
    ['then goes to the lowest totals', { players: 3, ending: 'limit', limit: 20 }, [20, 6, 6], [1, 2]],
    ['goes on below the limit', { players: 2, ending: 'limit', limit: 21 }, [20, 6], undefined],
    ['makes the last one in play out the round', { players: 2, ...knockout }, [20], undefined],
    ['goes to the last one in', { players: 3, ...knockout }, [20, 18, 11, 6, 6], [2]],
    [
      'goes, when all go out together, to the lowest among those',
      { players: 3, ...knockout },
      [20, 18, 15, 6, 11],
      [1],
    ],
    ['is shared by equal totals', { players: 2, ...knockout }, [20, 20], [0, 1]],
    ['alone, goes on to the limit', knockout, [0, 18], undefined],
    ['alone, is won by a shut box', knockout, [0, 18, 6], [0]],
    ['alone, is lost without one', { ending: 'limit', limit: 20 }, [20], []],
  ])('%s', (_name, rules, scores, winners) => {
    expect(whatNext(afterScores(rules, scores)).winners).toEqual(winners);
  });

  it('passes over a seat that is out, and the rest keep their numbers', () => {
    const state = afterScores({ players: 3, ...knockout }, [6, 20, 6, 6]);
    expect([whatNext(state), [0, 1, 2].map((seat) => isOut(state, seat))]).toMatchObject([
      { round: 2, seat: 2 },
      [false, true, false],
    ]);
  });

  it('goes on from a state that was stored before these rules existed', () => {
    const stored = {
      ...newGame({ players: 2 }),
      rules: { tiles: 9, oneDie: 'forced', scoring: 'sum', players: 2, rounds: 1 },
    };
    let state = stored;
    for (let box = 0; box < 2; box++)
      state = applyRoll(applyMove(applyRoll(state, [1, 1]).state, [2]).state, [1, 1]).state;
    expect([state.winners, solve().value(stored)]).toEqual([[0, 1], expect.closeTo(0.074222753, 9)]);
  });
});

describe('the solver', () => {
  // 145/1944 and 7.4194% (Durango Bill) are published. The rest come from a separate solver.
  it.each([
    [{ tiles: 6 }, 145 / 1944, 8.851337449],
    [{ oneDie: 'low-total', flips: 'two' }, 0.074194347, 11.839350661],
    [{ flips: 'two' }, 0.062001249, 12.196949435],
    [{ flips: 'faces' }, 0.005328747, 24.630406468],
    [STYLES.jackpot, 0.079987397, 13.760077214],
  ])('has the known figures for %j', (rules, chance, sum) => {
    expect(['shut', 'sum'].map((goal) => solve({ rules, goal }).value(newGame(rules)))).toEqual([
      expect.closeTo(chance, 9),
      expect.closeTo(sum, 8),
    ]);
  });

  const anyBox = fc.record({
    tiles: fc.constantFrom(...TILE_COUNTS),
    oneDie: fc.constantFrom(...ONE_DIE_RULES),
    flips: fc.constantFrom(...FLIP_RULES),
  });

  it('plays any box as the game does on the same dice', async () => {
    const property = fc.asyncProperty(anyBox, fc.integer(), async (rules, seed) => {
      const [solution, dice] = [solve({ rules }), new PairOfDice(seededSource(seed))];
      const { results } = await playGame({ players: [solution.strategy], rules, dice });
      dice.startTurn(1, 0);
      expect(simulateBox(solution, dice).standing).toEqual(results[0].standing);
    });
    await fc.assert(property, { seed: 1, numRuns: 60 });
  });

  it('gives a distribution whose total, mean and chance of 0 agree with the outlook, anywhere in a box', async () => {
    const property = fc.asyncProperty(
      anyBox,
      fc.constantFrom('perfect', 'highest', 'random'),
      fc.integer(),
      async (rules, strategy, seed) => {
        const solution = solve({ rules, strategy });
        function onHappening(_happening, state) {
          if (state.phase === 'over') return;
          const sum = (weigh) =>
            solution.distribution(state).reduce((total, { score, chance }) => total + chance * weigh(score), 0);
          const { chance, expectedScore } = solution.outlook(state);
          expect([sum(() => 1), sum((score) => score), sum((score) => score === 0)]).toEqual(
            [1, expectedScore, chance].map((each) => expect.closeTo(each, 10)),
          );
        }
        await playGame({
          players: [atRandom(seededSource(seed))],
          rules,
          dice: new PairOfDice(seededSource(seed)),
          onHappening,
        });
      },
    );
    await fc.assert(property, { seed: 2, numRuns: 25 });
  });
});
