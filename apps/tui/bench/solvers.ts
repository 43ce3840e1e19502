import { PairOfDice, seededSource } from '@boxcars/dice';
import { newGame } from '@boxcars/eyes-have-it';
import * as eyes from '@boxcars/eyes-have-it/solver';
import { newGame as newMatch } from '@boxcars/shut-the-box';
import * as box from '@boxcars/shut-the-box/solver';
import { solvePlainly } from '../../../packages/eyes-have-it/reference/plain-solver.js';
import { createSetup } from '../src/core/settings/setup.js';
import { Job } from '../src/core/task.js';
import { GAME_MODULES } from '../src/games/list.js';
import { solverCacheIn } from '../src/storage/tables.js';
import { boxcars, inTurn, medianTime, ms, percentile, report, scratchFolder, timed, timeUntil } from './measure.js';

export function solvers(): void {
  report('Eyes Have It, perfect against perfect, to 150', ms(medianTime(5, () => eyes.solve())), 'about 2,000 ms');
  report(
    'Eyes Have It, perfect against perfect, to 200',
    ms(medianTime(3, () => eyes.solve({ rules: { target: 200 } }))),
  );
  report('Shut the Box, nine tiles, warm', ms(medianTime(300, () => box.solve())), 'under 2 ms');
  report('Shut the Box, twelve tiles, warm', ms(medianTime(50, () => box.solve({ rules: { tiles: 12 } }))));
  for (const [name, rules, goal] of [
    ['two seats, five rounds', { players: 2, rounds: 5 }, 'under 1,000 ms'],
    ['two seats, twenty rounds', { players: 2, rounds: 20 }, 'about 5,000 ms at most'],
    ['six seats, twelve tiles', { players: 6, tiles: 12 }, 'about 5,000 ms at most'],
  ] as const)
    report(`A match, ${name}`, ms(medianTime(3, () => box.solveMatch({ rules }).shares(newMatch(rules)))), goal);
}

export function baseline(): void {
  let [expected, found] = [0, 0];
  const plain = timed(() => (expected = solvePlainly(150)(0, 0)));
  const tuned = medianTime(3, () => (found = eyes.solve().value(newGame())));
  report('Plain value iteration, to 150', `${ms(plain)}, ${(plain / tuned).toFixed(0)} times the solver`);
  report('  the two answers differ by', Math.abs(expected - found).toExponential(1), 'under 1e-8');
}

export function hints(): void {
  const solverCache = solverCacheIn(`${import.meta.dirname}/../dist/tables`);
  for (const { game } of GAME_MODULES) {
    const setup = createSetup(game, { people: ['A', 'B'].slice(0, game.seats.min) });
    const coach = game.coach && new Job(game.coach(setup, solverCache)).work(Number.POSITIVE_INFINITY);
    const dice = new PairOfDice(seededSource('hints'));
    const times: number[] = [];
    for (let state = game.start(setup); coach && times.length < 1000; ) {
      const need = game.next(state);
      let move = '';
      // The reason is worked out only when it is read, as copying the advice does.
      if (need.type === 'choice') times.push(timed(() => (move = { ...coach.advise(state) }.moves[0].move)));
      const step = game.apply(state, need.type === 'roll' ? dice.roll(need.dice) : move);
      state = step.ok ? step.state : game.start(setup);
    }
    report(`A hint in ${game.title}, 99th percentile`, ms(percentile(times, 0.99)), 'under 5 ms');
  }
}

export async function simulations(): Promise<void> {
  const home = scratchFolder();
  const lines = ['eyes --first classic --second perfect', 'eyes --first perfect --second perfect', 'box'];
  const times = await inTurn(
    5,
    lines.map((line) => () => timeUntil(boxcars(`simulate ${line} --games 100000 --seed a`), home)),
  );
  for (const [index, line] of lines.entries())
    report(`simulate ${line}`, ms(times[index] ?? Number.NaN), 'about 1,000 ms');
}
