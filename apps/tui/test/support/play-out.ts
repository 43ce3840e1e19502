// Games played for tests, without a screen.
import { PairOfDice, seededSource } from '@boxcars/dice';
import fc from 'fast-check';
import { listComputerKinds } from '../../src/core/contract/game.js';
import { newRecord } from '../../src/core/play/new-record.js';
import { advance, isOver, moverOf, needOf, replay, stateOf } from '../../src/core/records/match.js';
import { createSetup } from '../../src/core/settings/setup.js';
import { finish } from '../../src/core/task.js';

/** Any seating under any house rules. Each rule takes one of its first four values, since the rest make long games. */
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
  const hasComputer = setup.players.some(({ computer }) => computer);
  const coach = hasComputer ? finish(game.coach(setup, () => undefined)) : undefined;
  let match = replay(game, newRecord(game, setup, { kind: 'seeded', seed: String(seed) }));

  function pickEvent(need) {
    if (need.type === 'roll') return dice.roll(need.dice);
    const computer = game.computers.find(({ name }) => name === moverOf(match).computer);
    if (!computer) return need.moves[dice.roll()[0] % need.moves.length];
    const state = stateOf(match);
    return computer.choose?.(state) ?? coach.advise(state).moves[0].move;
  }

  while (!isOver(match)) match = advance(match, pickEvent(needOf(match))).value;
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
