// What a program needs when it keeps a game as JSON between messages. Every game makes the same promises.
import { describe, expect, it } from 'vitest';
import { PairOfDice, scriptedSource, seededSource } from './dice/src/index.js';
import * as eyes from './eyes-have-it/src/index.js';
import * as party from './eyes-have-it/src/party.js';
import * as box from './shut-the-box/src/index.js';

const store = (state) => JSON.parse(JSON.stringify(state));
const otter = () => new PairOfDice(seededSource('otter'));

describe.each([
  ['Eyes Have It', eyes, { target: 30 }, [eyes.classic, eyes.holdAt(12)]],
  ['Eyes Have It for three', party, { target: 20, players: 3 }, [party.classic, party.holdAt(12), party.classic]],
  ['Shut the Box', box, { tiles: 7, oneDie: 'optional', players: 2, rounds: 2 }, [box.highest, box.highest]],
])('a stored game of %s', (_name, game, rules, players) => {
  it('meets the same dice through nextSeededRoll as a game that never stops', async () => {
    let state = store(game.newGame(rules));
    while (state.phase !== 'over') {
      const step =
        state.phase === 'rolling'
          ? game.applyRoll(state, game.nextSeededRoll(state, 'otter'))
          : game.applyMove(state, players[state.seat](state));
      state = store(step.state);
    }
    expect(state).toEqual(await game.playGame({ players, rules, dice: otter() }));
    expect(() => game.nextSeededRoll(state, 'otter')).toThrow(/does not wait for a roll/);
  });

  it('goes on in playGame to the same end, from every step', async () => {
    const states = new Set([game.newGame(rules)]);
    const end = await game.playGame({ players, rules, dice: otter(), onHappening: (_, state) => states.add(state) });
    expect(states.size).toBeGreaterThan(10);
    for (const state of states)
      expect(await game.playGame({ players, state: store(state), dice: otter() })).toEqual(end);
  });

  it('takes scripted dice from their start, even in the middle of a turn', async () => {
    const state = game.applyRoll(game.newGame(rules), [1, 2]).state;
    const rolls = [];
    const onHappening = ({ roll }) => roll && rolls.push(roll);
    const playing = game.playGame({ players, state, dice: new PairOfDice(scriptedSource([4, 1])), onHappening });
    await expect(playing).rejects.toMatchObject({ code: 'out-of-faces' });
    expect(rolls).toEqual([[4, 1]]);
  });

  it('is followed by a new game with other dice', async () => {
    const dice = otter();
    const resumed = await game.playGame({ players, state: game.newGame(rules), dice });
    expect(await game.playGame({ players, rules, dice })).not.toEqual(resumed);
  });

  it('cannot be given other rules', async () => {
    await expect(game.playGame({ players, rules, state: game.newGame(rules) })).rejects.toThrow(/not both/);
  });

  it.each([
    [{ scores: players.map(() => 2.5) }, /whole number, not 2.5/],
    [{ seat: players.length }, /The seat/],
    [{ round: 0 }, /The round/],
    [{ rolls: [[7, 1]] }, /not 7/],
    [{ winners: [9] }, /A winner/],
    [{ results: [null] }, /A result's round/],
    [{ results: [{ round: 1, seat: 'x' }] }, /A result's seat/],
  ])('is refused with %j', async (damage, message) => {
    const state = { ...store(game.newGame(rules)), ...damage };
    expect(() => game.whatNext(state)).toThrow(message);
    await expect(game.playGame({ players, state })).rejects.toThrow(message);
  });
});

describe('a stored box', () => {
  const stored = store(box.newGame());
  const withRules = (rules) => ({ ...stored, rules: { ...stored.rules, ...rules } });

  it.each(Object.keys(box.DEFAULT_RULES))('is refused when its rule %s makes no sense', (name) => {
    for (const value of ['bogus', -1, 2.5, null]) {
      expect(() => box.whatNext(withRules({ [name]: value }))).toThrow(RangeError);
    }
  });
});
