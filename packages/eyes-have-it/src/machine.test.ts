import { readFileSync } from 'node:fs';
import { PairOfDice, seededSource } from '@boxcars/dice';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { createActor } from 'xstate';
import { applyMove, applyRoll, fromSnapshot, machine, newGame } from './index.js';

const fileText = (path) => readFileSync(new URL(path, import.meta.url), 'utf8');
const eventsOf = (script) =>
  script.split(' ').map((word) => (/\d/.test(word) ? { type: 'dice', roll: [...word].map(Number) } : { type: word }));

/** The states that the last event of a script passes through. */
function lastPath(script) {
  let path = [];
  const inspect = (seen) => seen.type === '@xstate.microstep' && path.push(seen.snapshot.value);
  const actor = createActor(machine, { input: { target: 10 }, inspect }).start();
  for (const event of eventsOf(script)) {
    path = [];
    actor.send(event);
  }
  return path.join(' ');
}

it.each([
  ['12', 'landed choosing'],
  ['33', 'landed bust turnOver rolling'],
  ['66', 'landed boxCars turnOver rolling'],
  ['12 hold', 'banking turnOver rolling'],
  ['12 roll 12 roll 12 roll 12 roll 12', 'landed banking turnOver rolling'],
  ['33 33', 'landed bust turnOver roundOver rolling'],
  ['56 hold 56 hold', 'banking turnOver roundOver tieBreak rolling'],
  ['56 hold 66', 'landed boxCars turnOver roundOver over'],
])('after %s, passes through %s', (script, path) => {
  expect(lastPath(script)).toBe(path);
});

it('emits each happening in order, and gives the winners and scores as its output', () => {
  const actor = createActor(machine, { input: { target: 10 } }).start();
  const emitted = [];
  actor.on('*', (happening) => emitted.push(happening));
  for (const event of eventsOf('56 hold 66')) actor.send(event);
  expect(emitted).toMatchObject([
    { type: 'rolled', seat: 0, roll: [5, 6], effect: 'points', turn: { points: 11 } },
    { type: 'chose', seat: 0, move: 'hold' },
    { type: 'turn-ended', result: { ending: 'held', change: 11 } },
    { type: 'rolled', seat: 1, effect: 'box-cars' },
    { type: 'turn-ended', result: { ending: 'box-cars', scores: [11, 0] } },
    { type: 'game-ended', winners: [0] },
  ]);
  expect(actor.getSnapshot().output).toEqual({ winners: [0], scores: [11, 0] });
});

it('as an actor, emits what the functions return and rests where they do', () => {
  const property = fc.property(fc.integer(), (seed) => {
    const dice = new PairOfDice(seededSource(seed));
    const actor = createActor(machine, { input: { target: 20 } }).start();
    const emitted = [];
    actor.on('*', (happening) => emitted.push(happening));
    for (let state = newGame({ target: 20 }); state.phase !== 'over'; ) {
      const [roll, move] = [dice.roll(), dice.roll()[0] > 2 ? 'roll' : 'hold'];
      const step = state.phase === 'rolling' ? applyRoll(state, roll) : applyMove(state, move);
      actor.send(state.phase === 'rolling' ? { type: 'dice', roll } : { type: move });
      state = step.state;
      expect([emitted.splice(0), fromSnapshot(actor.getSnapshot())]).toEqual([step.happened, state]);
      expect(['rolling', 'choosing', 'over']).toContain(state.phase);
    }
  });
  fc.assert(property, { seed: 5, numRuns: 50 });
});

// The first release persisted these, after 56, after 56 hold, and after 56 hold 22. Never edit them.
it.each([
  ['choosing', 'hold 22'],
  ['rolling', '22'],
  ['over', '12'],
])('restores a stored snapshot that is %s', (value, rest) => {
  const snapshot = JSON.parse(fileText('../samples/snapshots-1.json'))[value];
  const actor = createActor(machine, { snapshot }).start();
  expect(actor.getSnapshot().value).toBe(value);
  if (value !== 'over') for (const event of eventsOf(rest)) actor.send(event);
  expect(fromSnapshot(actor.getSnapshot())).toMatchObject({ phase: 'over', scores: [11, 0], winners: [0] });
});

it('is drawn in the README as it is', () => {
  const arrows = Object.values(machine.states).flatMap(({ key, type, transitions, always = [] }) => [
    ...[...[...transitions.values()].flat(), ...always].map(({ target: [target], eventType, guard }) => {
      const label = [eventType, guard && `[${guard}]`].filter(Boolean).join(' ');
      return `${key} --> ${target.key}${label && `: ${label}`}`;
    }),
    ...(type === 'final' ? [`${key} --> [*]`] : []),
  ]);
  expect(fileText('../README.md').match(/\S+ --> .+/g)).toEqual([`[*] --> ${machine.config.initial}`, ...arrows]);
});
