import { PairOfDice, scriptedSource, seededSource } from '@boxcars/dice';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { createActor } from 'xstate';
import {
  applyMove,
  applyRoll,
  classic,
  createPosition,
  holdAt,
  machine,
  newGame,
  playGame,
  stakeOf,
  whatNext,
} from './index.js';

/** Plays rolls such as "56", rolling again between them unless told to "hold". */
function play(script, rules = {}) {
  let state = newGame(rules);
  for (const word of script.split(' ')) {
    if (word !== 'hold' && state.phase === 'choosing') state = applyMove(state, 'roll').state;
    state = (word === 'hold' ? applyMove(state, 'hold') : applyRoll(state, [...word].map(Number))).state;
  }
  return state;
}

const BANK_150 = '11 56 56 56 hold 22 11 12 hold'; // 70, a lost turn, then 10
const EXACTLY_150 = `${BANK_150} 22 11 56 56 56 hold`;

describe('a turn', () => {
  it('opens with a compulsory roll', () => {
    expect(whatNext(newGame())).toEqual({ type: 'roll', seat: 0, round: 1, dice: 2, opensTurn: true });
    expect(applyMove(newGame(), 'hold')).toMatchObject({ ok: false, code: 'roll-expected' });
  });

  it('adds both faces when there is no double', () => {
    expect(play('56 34').turn).toEqual({ rollCount: 2, points: 18, multiplier: 1 });
  });

  it.each(['12', '12 12', '12 12 12', '12 12 12 12'])('offers roll or hold after %s', (rolls) => {
    expect(whatNext(play(rolls))).toEqual({ type: 'choice', seat: 0, moves: ['roll', 'hold'] });
  });

  it('is banked after the fifth roll without a question', () => {
    expect(play('12 12 12 12 12')).toMatchObject({ scores: [15, 0], seat: 1, results: [{ ending: 'five-rolls' }] });
  });

  it('goes on after snake eyes, with 2 added and the multiplier doubled', () => {
    expect(play('11')).toMatchObject({ phase: 'choosing', turn: { points: 2, multiplier: 2 } });
  });

  it('multiplies the points from before and after the snake eyes', () => {
    expect(play('56 11 34 hold').scores).toEqual([40, 0]);
  });

  it('banks 320 from five snake eyes', () => {
    expect(play('11 11 11 11 11').scores).toEqual([320, 0]);
  });

  it.each(['22', '33', '44', '55'])('loses its points and multiplier to %s, and the game score stays', (double) => {
    expect(play(`56 hold 12 hold 11 45 ${double}`)).toMatchObject({
      scores: [11, 3],
      seat: 1,
      turn: { multiplier: 1 },
    });
  });

  it('is lost to a double on the fifth roll', () => {
    expect(play('56 56 56 56 33').scores).toEqual([0, 0]);
  });

  it('loses the whole game score to box cars', () => {
    const state = play('56 hold 12 hold 45 66');
    expect(state.scores).toEqual([0, 3]);
    expect(state.results.at(-1)).toMatchObject({ ending: 'box-cars', change: -11 });
  });
});

describe('the classic computer', () => {
  it.each([
    ['rolls at 19', '56 35', 'roll'],
    ['holds at 20', '56 45', 'hold'],
    ['counts points before the multiplier', '11 56', 'roll'],
  ])('%s', (_name, rolls, move) => {
    expect(classic(play(rolls))).toBe(move);
  });

  it('ignores a win in hand', () => {
    expect(classic(createPosition({ scores: [0, 149], seat: 1, rolls: [[5, 6]] }))).toBe('roll');
  });
});

describe('the end', () => {
  it('waits for the last turn of the second seat', () => {
    expect(play(EXACTLY_150)).toMatchObject({ scores: [150, 0], phase: 'rolling', seat: 1, winners: [] });
  });

  it('comes at exactly 150', () => {
    expect(play(`${EXACTLY_150} 22`)).toMatchObject({ phase: 'over', winners: [0] });
  });

  it('does not come at 149', () => {
    expect(play('11 56 56 56 hold 22 11 56 56 56 hold 22 45 hold 22')).toMatchObject({
      scores: [149, 0],
      phase: 'rolling',
    });
  });

  it('lets the second seat overtake on its last turn', () => {
    expect(play(`${EXACTLY_150} 11 11 11 11 11`)).toMatchObject({ scores: [150, 320], winners: [1] });
  });

  it('plays another round after a tie at or past the target', () => {
    expect(play('56 hold 56 hold', { target: 10 })).toMatchObject({ phase: 'rolling', round: 2, seat: 0 });
    expect(play('56 hold 56 hold 12 hold 13 hold', { target: 10 }).winners).toEqual([1]);
  });

  it('lets box cars undo a score in a tie-break', () => {
    expect(play('56 hold 56 hold 66 22', { target: 10 })).toMatchObject({ scores: [0, 11], winners: [1] });
    expect(play('56 hold 56 hold 22 66', { target: 10 })).toMatchObject({ scores: [11, 0], winners: [0] });
  });

  it('goes on when box cars put both seats below the target', () => {
    expect(play('56 hold 56 hold 66 66', { target: 10 })).toMatchObject({ scores: [0, 0], phase: 'rolling', round: 3 });
  });
});

describe('refusals', () => {
  const over = play('56 hold 22', { target: 10 });
  it.each([
    ['choice-expected', () => applyRoll(play('12'), [1, 2])],
    ['wrong-dice-count', () => applyRoll(newGame(), [1])],
    ['unknown-move', () => applyMove(play('12'), 'dice')],
    ['game-over', () => applyRoll(over, [1, 2])],
    ['game-over', () => applyMove(over, 'roll')],
  ])('%s', (code, call) => {
    expect(call()).toMatchObject({ ok: false, code });
  });

  it.each([
    [() => applyRoll(newGame(), [7, 1]), /not 7/],
    [() => newGame({ target: Number.NaN }), /from 10 to 200, not NaN/],
    [() => newGame({ target: 9 }), /not 9/],
    [() => newGame({ target: 201 }), /not 201/],
    [() => newGame({ goal: 100 }), /no option "goal"/],
    [() => whatNext(undefined), /game state/],
    [() => newGame([]), /must be an object/],
    [() => stakeOf(newGame()), /Expected a turn/],
    [() => holdAt(0), /1 or more/],
    [() => createPosition({ rolls: [[3, 3]] }), /3-3 ends the turn/],
    [() => createPosition({ scores: [150, 3] }), /already over/],
    [() => createPosition({ scores: [-1, 3] }), /not -1/],
  ])('throws on a bad argument (%#)', (call, message) => {
    expect(call).toThrow(message);
  });

  it('freezes a state all the way down, but not what the caller passed in', () => {
    const roll = [1, 2];
    const { state } = applyRoll(newGame(), roll);
    expect([state, state.rolls, state.rolls[0], state.scores, state.turn].every(Object.isFrozen)).toBe(true);
    expect(Object.isFrozen(roll)).toBe(false);
  });
});

it('runs as an actor, which ignores dice that cannot exist', () => {
  const actor = createActor(machine, { input: { target: 10 } }).start();
  expect(actor.getSnapshot().can({ type: 'dice', roll: [7, 1] })).toBe(false);
  for (const event of [{ type: 'dice', roll: [5, 6] }, { type: 'hold' }, { type: 'dice', roll: [2, 2] }])
    actor.send(event);
  expect(actor.getSnapshot()).toMatchObject({ status: 'done', context: { winners: [0] } });
});

describe('playGame', () => {
  it('waits for an async player and tells what happens', async () => {
    const told = [];
    const dice = new PairOfDice(scriptedSource([5, 6, 2, 2]));
    await playGame({
      players: [async () => 'hold', classic],
      dice,
      rules: { target: 10 },
      onHappening: ({ type }) => told.push(type),
    });
    expect(told).toEqual(['rolled', 'chose', 'turn-ended', 'rolled', 'turn-ended', 'game-ended']);
  });

  it('rejects an illegal move', async () => {
    const dice = new PairOfDice(scriptedSource([5, 6]));
    await expect(playGame({ players: [() => 'pass', classic], dice })).rejects.toMatchObject({
      cause: { code: 'unknown-move' },
    });
  });

  it('scores every game as a recount of its rolls does, and stops at the first round that decides it', async () => {
    const limit = fc.integer({ min: 1, max: 45 });
    const property = fc.asyncProperty(
      fc.integer(),
      fc.integer({ min: 10, max: 200 }),
      limit,
      limit,
      async (seed, target, a, b) => {
        const end = await playGame({
          players: [holdAt(a), holdAt(b)],
          dice: new PairOfDice(seededSource(seed)),
          rules: { target },
        });
        const scores = [0, 0];
        for (const [index, { rolls, seat, scores: told }] of end.results.entries()) {
          const last = rolls.at(-1).join('');
          const sum = rolls.flat().reduce((total, face) => total + face);
          if (last === '66') scores[seat] = 0;
          else if (!/22|33|44|55/.test(last)) scores[seat] += sum << rolls.filter(([x, y]) => x + y === 2).length;
          expect([seat, told, rolls.length <= 5]).toEqual([index % 2, scores, true]);
          const decided = seat === 1 && Math.max(...scores) >= target && scores[0] !== scores[1];
          expect(decided).toBe(index === end.results.length - 1);
        }
        expect(end.winners).toEqual([scores.indexOf(Math.max(...scores))]);
      },
    );
    await fc.assert(property, { seed: 1, numRuns: 200 });
  });
});
