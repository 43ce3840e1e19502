import { PairOfDice, scriptedSource, seededSource } from '@boxcars/dice';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { createActor } from 'xstate';
import * as forTwo from './index.js';
import * as party from './party.js';
import { solve } from './solver/index.js';

/** Plays rolls such as "56", each followed by "hold" unless it ends the turn. */
function play(rolls, rules) {
  let state = party.newGame(rules);
  for (const faces of rolls.split(' ')) {
    state = party.applyRoll(state, [...faces].map(Number)).state;
    if (state.phase === 'choosing') state = party.applyMove(state, 'hold').state;
  }
  return state;
}

/** Every happening of a seeded game, each with the state that it led to. */
async function record(game, seed, target, limits) {
  const steps = [];
  await game.playGame({
    players: limits.map((limit) => game.holdAt(limit)),
    dice: new PairOfDice(seededSource(seed)),
    rules: { target },
    onHappening: (happening, state) => steps.push({ happening, state }),
  });
  return steps;
}

const anyTarget = fc.integer({ min: 10, max: 60 });
const anyLimits = (seats) => fc.array(fc.integer({ min: 1, max: 40 }), { minLength: seats, maxLength: seats });

it('plays two seats exactly as the game for two does', async () => {
  const property = fc.asyncProperty(fc.integer(), anyTarget, anyLimits(2), async (seed, target, limits) => {
    const expected = await record(forTwo, seed, target, limits);
    const withPlayers = expected.map(({ happening, state }) => ({
      happening,
      state: { ...state, rules: { target, players: 2 } },
    }));
    expect(JSON.stringify(await record(party, seed, target, limits))).toBe(JSON.stringify(withPlayers));
  });
  await fc.assert(property, { seed: 1, numRuns: 25 });
});

it('has the same statechart as the game for two', () => {
  const chart = ({ config }) => JSON.stringify(config.states);
  expect(chart(party.machine)).toBe(chart(forTwo.machine));
});

/** A score after a turn, counted from the dice alone. */
function recount(score, rolls) {
  const last = rolls.at(-1).join('');
  if (last === '66') return 0;
  if (/22|33|44|55/.test(last)) return score;
  const points = rolls.flat().reduce((total, face) => total + face);
  const snakeEyes = rolls.filter((roll) => roll.join('') === '11').length;
  return score + points * 2 ** snakeEyes;
}

it.each([3, 4, 5, 6])(
  'gives %i seats equal turns, and ends at the first round with one leader on the target',
  async (seats) => {
    const property = fc.asyncProperty(fc.integer(), anyTarget, anyLimits(seats), async (seed, target, limits) => {
      const end = (await record(party, seed, target, limits)).at(-1).state;
      const scores = new Array(seats).fill(0);
      const decidingTurns = [];
      for (const [index, result] of end.results.entries()) {
        const seat = index % seats;
        scores[seat] = recount(scores[seat], result.rolls);
        expect(result).toMatchObject({ seat, round: Math.floor(index / seats) + 1, scores });
        const [highest, next] = scores.toSorted((left, right) => right - left);
        if (seat === seats - 1 && highest >= target && highest > next) decidingTurns.push(index);
      }
      expect(decidingTurns).toEqual([end.results.length - 1]);
      expect(end.winners).toEqual([scores.indexOf(Math.max(...scores))]);
    });
    await fc.assert(property, { seed: seats, numRuns: 15 });
  },
);

describe('the end of a game for three', () => {
  const rules = { target: 10, players: 3 };
  it.each([
    ['waits for the last seat', '56 12', { phase: 'rolling', seat: 2, round: 1 }],
    ['goes to the only seat on the target', '12 46 12', { phase: 'over', winners: [1] }],
    ['lets the last seat overtake', '46 46 56', { phase: 'over', winners: [2] }],
    ['is put off for everyone by a shared lead', '56 12 56', { phase: 'rolling', seat: 0, round: 2 }],
    ['can then go to a seat that was not in the tie', '56 45 56 22 12 22', { phase: 'over', winners: [1] }],
    ['goes on when box cars put all below the target', '56 12 56 66 22 66', { round: 3, scores: [0, 3, 0] }],
  ])('%s', (_name, rolls, expected) => {
    expect(play(rolls, rules)).toMatchObject(expected);
  });
});

it('runs as an actor', () => {
  const actor = createActor(party.machine, { input: { target: 10, players: 3 } }).start();
  for (const roll of [
    [2, 2],
    [3, 3],
    [5, 6],
  ])
    actor.send({ type: 'dice', roll });
  expect(party.whatNext(party.fromSnapshot(actor.getSnapshot()))).toMatchObject({ type: 'choice', seat: 2 });
  actor.send({ type: 'hold' });
  expect(actor.getSnapshot().output).toEqual({ winners: [2], scores: [0, 0, 11] });
});

// The functions remember the machine's answers. Tables of every size share that memory, so the sizes are mixed here.
it('gives the same steps through its functions as an actor does, at any table', () => {
  const anySeats = fc.integer({ min: 2, max: 6 });
  const property = fc.property(fc.integer(), anyTarget, anySeats, (seed, target, players) => {
    const dice = new PairOfDice(seededSource(seed));
    const actor = createActor(party.machine, { input: { target, players } }).start();
    const emitted = [];
    actor.on('*', (happening) => emitted.push(happening));
    let state = party.newGame({ target, players });
    while (state.phase !== 'over') {
      const roll = dice.roll();
      const move = roll[0] > 4 ? 'roll' : 'hold';
      const step = state.phase === 'rolling' ? party.applyRoll(state, roll) : party.applyMove(state, move);
      actor.send(state.phase === 'rolling' ? { type: 'dice', roll } : { type: move });
      state = step.state;
      const fromActor = [emitted.splice(0), party.fromSnapshot(actor.getSnapshot())];
      expect(JSON.stringify([step.happened, state])).toBe(JSON.stringify(fromActor));
    }
  });
  fc.assert(property, { seed: 7, numRuns: 60 });
});

it('plays on from a position, with a seat for each score', () => {
  const position = party.createPosition({ scores: [140, 150, 20, 145], seat: 3, rolls: [[5, 6]] });
  expect(position.rules).toEqual({ target: 150, players: 4 });
  expect(party.applyMove(position, 'hold').state).toMatchObject({ scores: [140, 150, 20, 156], winners: [3] });
});

describe('refusals', () => {
  const ofThree = party.newGame({ target: 10, players: 3 });
  it.each([
    [() => party.newGame({ players: 1 }), /from 2 to 6, not 1/],
    [() => party.newGame({ players: 7 }), /from 2 to 6, not 7/],
    [() => party.whatNext({ ...ofThree, scores: [0, 0] }), /rules seat 3, and the scores 2/],
    [() => party.whatNext({ ...ofThree, seat: 3 }), /from 0 to 2, not 3/],
    [() => party.whatNext({ ...ofThree, phase: 'over', winners: [3] }), /winner.* from 0 to 2, not 3/],
    [() => party.createPosition({ rules: { players: 4 }, scores: [0, 0, 0] }), /rules seat 4, and the scores 3/],
    [() => party.createPosition({ scores: [3, 150, 3] }), /already over/],
    [() => forTwo.newGame({ players: 3 }), /no option "players"/],
    [() => forTwo.applyRoll(ofThree, [1, 2]), /eyes-have-it\/party/],
  ])('throws on a bad argument (%#)', (call, message) => {
    expect(call).toThrow(message);
  });

  it('wants a player for each seat', async () => {
    const players = [party.classic, party.classic];
    await expect(party.playGame({ players, rules: { players: 3 } })).rejects.toThrow(/seat 3, but 2 players/);
    await expect(forTwo.playGame({ players, state: ofThree })).rejects.toThrow(/seat 3, but 2 players/);
  });

  it('never lets the solver guess about three seats', async () => {
    const solution = solve({ rules: { target: 10 } });
    const choosing = party.applyRoll(ofThree, [1, 2]).state;
    const dice = new PairOfDice(scriptedSource([5, 6, 2, 2, 2, 2]));
    const over = await party.playGame({ players: new Array(3).fill(party.holdAt(1)), state: ofThree, dice });
    for (const ask of [solution.value, solution.moves, solution.strategy]) {
      for (const state of [choosing, over]) expect(() => ask(state)).toThrow(/no solver/);
    }
  });
});

it("keeps a field that a caller added to a turn, and gives it to nobody else's game", () => {
  const rolled = party.applyRoll(party.newGame({ players: 5 }), [3, 4]).state;
  const noted = (note) => ({ ...rolled, turn: { ...rolled.turn, note } });
  const notes = [noted('mine'), rolled, noted('yours')].map((state) => party.applyMove(state, 'roll').state.turn.note);
  expect(notes).toEqual(['mine', undefined, 'yours']);
});
