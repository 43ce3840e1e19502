import { PairOfDice, seededSource } from '@boxcars/dice';
import fc from 'fast-check';
import { listComputerKinds } from '../../src/core/contract/game.js';
import { newRecord } from '../../src/core/play/new-record.js';
import { advance, moverOf, needOf, replay, stateOf } from '../../src/core/records/match.js';
import { createSetup } from '../../src/core/settings/setup.js';
import { finish } from '../../src/core/task.js';

export { finish };

/** Any seating under any house rules, but for the long end of a wide range. */
export function tableSetups(game) {
  const rules = fc.record(
    Object.fromEntries(game.houseRules.map(({ key, values }) => [key, fc.constantFrom(...values.slice(0, 4))])),
  );
  const seating = fc.tuple(
    fc.integer({ min: 1, max: game.seats.max }),
    fc.constantFrom(undefined, ...game.computers.map(({ name }) => name)),
  );
  return fc.tuple(rules, seating).map(([house, [count, computer]]) =>
    createSetup(game, {
      rules: house,
      people: ['You', 'B', 'C', 'D', 'E', 'F'].slice(0, count),
      computer: count < game.seats.max && listComputerKinds(game, count + 1).includes(computer) ? computer : undefined,
    }),
  );
}

/** A whole game in which people choose at random, and a computer plays as it would. */
export function playOut(game, setup, seed) {
  const dice = new PairOfDice(seededSource(seed));
  const coach = setup.players.some(({ computer }) => computer) && finish(game.coach(setup, () => undefined));
  let match = replay(game, newRecord(game, setup, { kind: 'seeded', seed: String(seed) }));
  for (let need = needOf(match); need.type !== 'over'; need = needOf(match)) {
    const state = stateOf(match);
    const computer = game.computers.find(({ name }) => name === moverOf(match).computer);
    const chooser = computer && (computer.choose ?? (() => coach.advise(state).moves[0].move));
    const event =
      need.type === 'roll'
        ? dice.roll(need.dice)
        : (chooser?.(state) ?? need.moves[dice.roll()[0] % need.moves.length]);
    match = advance(match, event).value;
  }
  return match;
}

/** A game from its moves, such as "[4 5], 9". */
export function matchFrom(game, moves, request = {}) {
  return replay(game, { ...newRecord(game, createSetup(game, request), { kind: 'real' }), moves: moves.split(', ') });
}

/** Plays a session on its own dice, to the end or until it should stop. `choose` is given each need and its state. */
export function playOn(session, choose, shouldStop = () => false) {
  for (let need = needOf(session.match); need.type !== 'over' && !shouldStop(need); need = needOf(session.match)) {
    if (need.type === 'roll') session.roll();
    else {
      // The computer has no move until its coach is ready.
      const move = moverOf(session.match).computer ? session.computerMove() : choose(need, stateOf(session.match));
      if (move) session.play(move);
    }
  }
  return session;
}
