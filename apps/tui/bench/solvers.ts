import { PairOfDice, seededSource } from '@boxcars/dice';
import { newGame } from '@boxcars/eyes-have-it';
import * as eyes from '@boxcars/eyes-have-it/solver';
import { newGame as newMatch } from '@boxcars/shut-the-box';
import * as box from '@boxcars/shut-the-box/solver';
import { solvePlainly } from '../../../packages/eyes-have-it/reference/plain-solver.js';
import type { Game } from '../src/core/contract/game.js';
import { newRecord } from '../src/core/play/new-record.js';
import { createSetup } from '../src/core/settings/setup.js';
import { boxcars, inTurn, medianTime, ms, percentile, report, scratchFolder, timed, timeUntil } from './measure.js';
import { GAMES, loadCoach } from './players.js';

const HINTS_TIMED = 1000;

const MATCHES = [
  { name: 'two seats, five rounds', rules: { players: 2, rounds: 5 }, goal: 'under 1,000 ms' },
  { name: 'two seats, twenty rounds', rules: { players: 2, rounds: 20 }, goal: 'about 5,000 ms at most' },
  { name: 'six seats, twelve tiles', rules: { players: 6, tiles: 12 }, goal: 'about 5,000 ms at most' },
] as const;

export function solvers(): void {
  report('Eyes Have It, perfect against perfect, to 150', ms(medianTime(5, () => eyes.solve())), 'about 2,000 ms');
  report(
    'Eyes Have It, perfect against perfect, to 200',
    ms(medianTime(3, () => eyes.solve({ rules: { target: 200 } }))),
  );
  report('Shut the Box, nine tiles, warm', ms(medianTime(300, () => box.solve())), 'under 2 ms');
  report('Shut the Box, twelve tiles, warm', ms(medianTime(50, () => box.solve({ rules: { tiles: 12 } }))));
  for (const { name, rules, goal } of MATCHES) {
    const time = medianTime(3, () => box.solveMatch({ rules }).shares(newMatch(rules)));
    report(`A match, ${name}`, ms(time), goal);
  }
}

export function baseline(): void {
  let plainAnswer = 0;
  let tunedAnswer = 0;
  const plainTime = timed(() => {
    plainAnswer = solvePlainly(150)(0, 0);
  });
  const tunedTime = medianTime(3, () => {
    tunedAnswer = eyes.solve().value(newGame());
  });
  report('Plain value iteration, to 150', `${ms(plainTime)}, ${(plainTime / tunedTime).toFixed(0)} times the solver`);
  report('  the two answers differ by', Math.abs(plainAnswer - tunedAnswer).toExponential(1), 'under 1e-8');
}

/** The time of each hint, in games that are played by the hints. */
function timeHints(game: Game): number[] {
  const setup = createSetup(game, { people: ['A', 'B'].slice(0, game.seats.min) });
  const coach = loadCoach(game, newRecord(game, setup, { kind: 'real' }));
  const dice = new PairOfDice(seededSource('hints'));
  const times: number[] = [];

  function takeHint(state: unknown): string {
    const start = performance.now();
    // The reason is worked out only when it is read.
    const { moves, reason } = coach.advise(state);
    times.push(performance.now() - start);
    if (!reason) throw new Error('A hint came without its reason.');
    return moves[0].move;
  }

  let state = game.start(setup);
  while (times.length < HINTS_TIMED) {
    const need = game.next(state);
    if (need.type === 'over') {
      state = game.start(setup);
      continue;
    }
    const step = game.apply(state, need.type === 'roll' ? dice.roll(need.dice) : takeHint(state));
    if (!step.ok) throw new Error(step.message);
    state = step.state;
  }
  return times;
}

export function hints(): void {
  for (const game of Object.values(GAMES))
    report(`A hint in ${game.title}, 99th percentile`, ms(percentile(timeHints(game), 0.99)), 'under 5 ms');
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
