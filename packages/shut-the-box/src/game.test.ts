import assert from 'node:assert/strict';
import { PairOfDice, seededSource } from '@boxcars/dice';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import {
  applyMove,
  applyRoll,
  atRandom,
  createPosition,
  highest,
  newGame,
  ONE_DIE_RULES,
  playGame,
  SCORINGS,
  TILE_COUNTS,
  whatNext,
} from './index.js';

/** Plays steps such as "45:9", a roll of 4 and 5 that flips the 9. */
function play(script, rules = {}) {
  let state = newGame(rules);
  for (const [roll, flip] of script.split(' ').map((word) => word.split(':'))) {
    state = applyRoll(state, [...roll].map(Number)).state;
    if (flip) state = applyMove(state, [...flip].map(Number)).state;
  }
  return state;
}

const HIGH_TILES_DOWN = '45:9 44:8 34:7';
const SHUT = `${HIGH_TILES_DOWN} 6:6 5:5 4:4 6:123`;
const STUCK_ON_43 = '11:2 11';
const STUCK_ON_34 = '11:2 45:9 11';

describe('one die', () => {
  it('is not thrown while 7, 8 or 9 stands', () => {
    expect(whatNext(play('45:9 44:8')).dice).toBe(2);
  });

  it('is forced once they are flipped', () => {
    expect(whatNext(play(HIGH_TILES_DOWN))).toMatchObject({ type: 'roll', dice: 1, opensTurn: false });
  });

  it('waits for tile 10 in a box of ten', () => {
    expect(whatNext(play(HIGH_TILES_DOWN, { tiles: 10 })).dice).toBe(2);
  });

  it('is chosen before each roll under optional', () => {
    const state = play(HIGH_TILES_DOWN, { oneDie: 'optional' });
    expect(whatNext(state).moves).toEqual(['one', 'two']);
    const rolled = applyRoll(applyMove(state, 'two').state, [5, 6]).state;
    expect(whatNext(applyMove(rolled, [5, 6]).state).moves).toEqual(['one', 'two']);
  });

  it('is forced at a total of 6 under low-total', () => {
    const rules = { oneDie: 'low-total' };
    expect([[1, 6], [6], [1, 2, 3]].map((standing) => createPosition({ rules, standing }).dice)).toEqual([2, 1, 1]);
  });

  it('is never thrown under never', () => {
    expect(createPosition({ rules: { oneDie: 'never' }, standing: [1] }).dice).toBe(2);
  });
});

describe('the end', () => {
  it('is a win when the box is shut', () => {
    expect(play(SHUT)).toMatchObject({ phase: 'over', winners: [0], scores: [0] });
  });

  it('is a loss when nothing adds up, with the roll still in view', () => {
    expect(play(STUCK_ON_43)).toMatchObject({ phase: 'over', winners: [], scores: [43], roll: [1, 1] });
  });

  it('goes to the lowest total in company', () => {
    expect(play(`${STUCK_ON_43} ${STUCK_ON_34}`, { players: 2 })).toMatchObject({ scores: [43, 34], winners: [1] });
  });

  it('is shared by equal totals', () => {
    expect(play(`${STUCK_ON_34} ${STUCK_ON_43} ${STUCK_ON_34}`, { players: 3 }).winners).toEqual([0, 2]);
  });

  it('is a win for a lone player who shut any box of several', () => {
    expect(play(`${SHUT} ${STUCK_ON_43}`, { rounds: 2 })).toMatchObject({ scores: [43], winners: [0] });
    expect(play(`${STUCK_ON_34} ${STUCK_ON_43}`, { rounds: 2 })).toMatchObject({ scores: [77], winners: [] });
  });
});

describe('refusals', () => {
  const rolled = play('45:9 35');
  it.each([
    ['wrong-sum', () => applyMove(rolled, [4, 3]), '3 and 4 make 7; you rolled 8.'],
    ['wrong-sum', () => applyMove(rolled, []), 'No tile is chosen; you rolled 8.'],
    ['tile-not-standing', () => applyMove(rolled, [9]), 'Tile 9 is already flipped.'],
    ['tile-not-standing', () => applyMove(rolled, [11]), 'There is no tile 11.'],
    ['choice-expected', () => applyMove(rolled, 'one'), 'Choose the tiles to flip first.'],
    ['choice-expected', () => applyRoll(rolled, [1, 2]), 'Choose the tiles to flip first.'],
    ['roll-expected', () => applyMove(newGame(), [1]), 'The dice must be rolled first.'],
    ['wrong-dice-count', () => applyRoll(newGame(), [1]), 'This roll takes two dice.'],
    ['unknown-move', () => applyMove(rolled, 8), 'A move is an array of tiles, one or two, not 8.'],
    ['game-over', () => applyRoll(play(SHUT), [1]), 'The game is over.'],
  ])('%s (%#)', (code, call, message) => {
    expect(call()).toEqual({ ok: false, code, message });
  });

  it.each([
    [() => applyMove(rolled, [4, 4]), /only one tile 4/],
    [() => newGame({ players: 7 }), /from 1 to 6, not 7/],
    [() => newGame({ rounds: 21 }), /from 1 to 20, not 21/],
    [() => newGame({ oneDie: 'always' }), /forced, optional, low-total, never/],
    [() => newGame({ tile: 12 }), /no option "tile"/],
    [() => createPosition({ standing: [1, 2], roll: [1, 2] }), /one die is thrown/],
  ])('throws on a bad argument (%#)', (call, message) => {
    expect(call).toThrow(message);
  });

  it('freezes a state all the way down, but not what the caller passed in', () => {
    const flip = [5, 3];
    const { state } = applyMove(rolled, flip);
    expect([state, state.tiles, state.tiles[2], state.scores].every(Object.isFrozen)).toBe(true);
    expect([flip, Object.isFrozen(flip)]).toEqual([[5, 3], false]);
  });
});

it('lets highest flip the highest tile, then the next highest', () => {
  expect(highest(createPosition({ standing: [1, 2, 3, 4, 7], roll: [6, 6] }))).toEqual([1, 4, 7]);
});

const sum = (values) => values.reduce((total, value) => total + value, 0);
const combinations = TILE_COUNTS.flatMap((tiles) =>
  ONE_DIE_RULES.flatMap((oneDie) => SCORINGS.map((scoring) => ({ tiles, oneDie, scoring }))),
);

it.each(combinations)('plays $tiles tiles, $oneDie, by $scoring to the end with any company', async (house) => {
  for (let players = 1; players <= 6; players++) {
    const property = fc.asyncProperty(fc.integer(), fc.integer({ min: 1, max: 20 }), async (seed, rounds) => {
      const totals = new Array(players).fill(0);
      const fullBox = () => Array.from({ length: house.tiles }, (_, index) => index + 1);
      let up = fullBox();
      let rolled = 0;
      // This runs for every step of a thousand matches, and `assert` is much faster than `expect`.
      function audit({ type, roll, move, result }) {
        if (type === 'rolled') {
          rolled = sum(roll);
          const low = Math.max(...up) <= 6;
          const counts = {
            forced: [low ? 1 : 2],
            optional: low ? [1, 2] : [2],
            'low-total': [sum(up) <= 6 ? 1 : 2],
            never: [2],
          };
          assert.ok(counts[house.oneDie].includes(roll.length), 'the number of dice');
        } else if (Array.isArray(move)) {
          assert.equal(sum(up.filter((tile) => move.includes(tile))), rolled);
          up = up.filter((tile) => !move.includes(tile));
        } else if (result) {
          totals[result.seat] += { sum: sum(up), count: up.length, digits: Number(up.join('')) }[house.scoring];
          up = fullBox();
        }
      }
      const end = await playGame({
        players: new Array(players).fill(atRandom(seededSource(seed + 0.5))),
        dice: new PairOfDice(seededSource(seed)),
        rules: { ...house, rounds },
        onHappening: audit,
      });
      expect([end.scores, end.results.length]).toEqual([totals, players * rounds]);
    });
    await fc.assert(property, { seed: players, numRuns: 2 });
  }
});
