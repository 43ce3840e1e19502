import { PairOfDice, rollDistribution, seededSource } from '@boxcars/dice';
import { expect, it } from 'vitest';
import { applyMove, applyRoll, atRandom, newGame, playGame, whatNext } from '../index.js';
import { solve, solveMatch } from './index.js';

const near = (values, digits = 9) => values.map((value) => expect.closeTo(value, digits));
const YALE = { players: 2, oneDie: 'low-total', shutWins: 'yes' };

// The last two are from Yale's CPSC 474, and the rest from a separate solver.
it.each([
  [{ players: 2 }, {}, [0.496315552, 0.503684448]],
  [{ players: 2, rounds: 3 }, {}, [0.497670014, 0.502329986]],
  [{ players: 3 }, {}, [0.329324384, 0.333179347, 0.337496269]],
  [YALE, {}, [0.502810354, 0.497189646]],
  [YALE, { seat: 1, scores: [8, 0] }, [0.618787625, 0.381212375]],
])('has the known shares for %j at %j', (rules, turn, shares) => {
  expect(solveMatch({ rules }).shares({ ...newGame(rules), ...turn })).toEqual(near(shares, 8));
});

it.each([
  { players: 2, rounds: 4, tiles: 6, scoring: 'count', oneDie: 'optional' },
  { players: 2, rounds: 2, tiles: 7, flips: 'jackpot', shutWins: 'yes' },
  { players: 4, rounds: 2, tiles: 6, scoring: 'count' },
  { players: 5, rounds: 3, tiles: 6, flips: 'faces', shutWins: 'yes' },
  { players: 3, tiles: 6, scoring: 'digits' },
])('agrees with a look one step ahead through the game, under %j', async (rules) => {
  const solution = solveMatch({ rules });
  let checked = 0;
  function onHappening(_happening, state) {
    const need = whatNext(state);
    if (need.type === 'over' || solution.whyUnsolved(state)) return;
    const shares = solution.shares(state);
    if (need.type === 'roll') {
      const after = rollDistribution(need.dice).outcomes.map(({ value }) =>
        solution.shares(applyRoll(state, value).state),
      );
      expect(shares).toEqual(
        near(shares.map((_, seat) => after.reduce((sum, each) => sum + each[seat], 0) / after.length)),
      );
    } else {
      const own = need.moves.map((move) => solution.shares(applyMove(state, move).state)[need.seat]);
      expect([shares[need.seat], ...shares]).toEqual(
        near([Math.max(...own), ...solution.shares(applyMove(state, solution.strategy(state)).state)]),
      );
    }
    checked++;
  }
  for (let seed = 0; seed < 6; seed++) {
    const players = new Array(rules.players).fill(atRandom(seededSource(seed)));
    await playGame({ players, rules, dice: new PairOfDice(seededSource(seed)), onHappening });
  }
  expect(checked).toBeGreaterThan(30);
});

it.each([
  [{}, /two seats/],
  [{ players: 2, ending: 'knockout' }, /fixed number of rounds/],
  [{ players: 3, rounds: 2 }, /only in the last round/],
  [{ players: 2, rounds: 2, scoring: 'digits' }, /too much work/],
  [{ players: 2, rounds: 20, tiles: 12 }, /too much work/],
])('refuses %j, and says why', (rules, why) => {
  const solution = solveMatch({ rules });
  expect(solution.whyUnsolved(newGame(rules))).toMatch(why);
  expect(() => solution.shares(newGame(rules))).toThrow(why);
});

it('can be prepared in slices, after which it answers at once', () => {
  const rules = { players: 2, rounds: 2 };
  const [solution, start] = [solveMatch({ rules }), newGame(rules)];
  expect(solution.isPrepared(start)).toBe(false);
  const progress = [...solution.prepare(start)];
  expect([progress.length > 100, progress.at(-1) > 0.7, solution.isPrepared(start)]).toEqual([true, true, true]);
});

it('is not called prepared for having been asked twice, or for another box of the same round', () => {
  const rules = { players: 2, rounds: 2 };
  const solution = solveMatch({ rules });
  const firstOfLastRound = { ...newGame(rules), round: 2 };
  const lastBox = { ...firstOfLastRound, seat: 1 };
  const answers = [lastBox, firstOfLastRound, firstOfLastRound].map((state) => solution.isPrepared(state));
  expect(answers).toEqual([true, false, false]);
});

it.each([
  { rounds: 3 },
  { shutWins: 'yes' },
  { ending: 'limit' },
  { players: 3 },
  { oneDie: 'never' },
  { flips: 'two' },
])('refuses a position of a match with %j', (other) => {
  const solution = solveMatch({ rules: { players: 2 } });
  const state = newGame({ players: 2, ...other });
  const [name] = Object.keys(other);
  for (const position of [state, { ...state, winners: [0] }]) {
    for (const ask of ['shares', 'moves', 'strategy', 'whyUnsolved', 'isPrepared']) {
      expect(() => solution[ask](position)).toThrow(`for the rule ${name}`);
    }
    expect(() => solution.prepare(position).next()).toThrow(RangeError);
  }
});

it('accepts a limit that the ending does not use, while solve accepts a box from any match', () => {
  const state = newGame({ players: 2, limit: 100 });
  expect(solveMatch({ rules: { players: 2 } }).shares(state)).toEqual(near([0.496315552, 0.503684448], 8));
  expect(solve().value(newGame({ players: 3, ending: 'knockout', shutWins: 'yes' }))).toBeCloseTo(0.074222753, 9);
});
