import { PairOfDice, seededSource } from '@boxcars/dice';
import { newGame } from '@boxcars/eyes-have-it';
import * as eyes from '@boxcars/eyes-have-it/solver';
import * as box from '@boxcars/shut-the-box/solver';
import {
  boxcars,
  importTypeScript,
  inTurn,
  medianTime,
  ms,
  percentile,
  report,
  scratchFolder,
  timed,
  timeUntil,
} from './measure.mjs';

export function solvers() {
  report('Eyes Have It, perfect against perfect, to 150', ms(medianTime(5, () => eyes.solve())), 'about 2,000 ms');
  report(
    'Eyes Have It, perfect against perfect, to 200',
    ms(medianTime(3, () => eyes.solve({ rules: { target: 200 } }))),
  );
  report('Shut the Box, nine tiles, warm', ms(medianTime(300, () => box.solve())), 'under 2 ms');
  report('Shut the Box, twelve tiles, warm', ms(medianTime(50, () => box.solve({ rules: { tiles: 12 } }))));
}

export async function baseline() {
  const { solvePlainly } = await importTypeScript('../../../packages/eyes-have-it/reference/plain-solver.ts');
  const chances = [];
  const plain = timed(() => chances.push(solvePlainly(150)(0, 0)));
  const tuned = medianTime(3, () => chances.push(eyes.solve().value(newGame())));
  report('Plain value iteration, to 150', `${ms(plain)}, ${(plain / tuned).toFixed(0)} times the solver`);
  report('  the two answers differ by', Math.abs(chances[0] - chances[1]).toExponential(1), 'under 1e-8');
}

export async function hints() {
  const { tablesIn } = await importTypeScript('../src/storage/tables.ts');
  const tables = tablesIn(`${import.meta.dirname}/../dist/tables`);
  for (const [path, name, rules] of [
    ['eyes', 'eyesHaveIt', { target: 150 }],
    ['box', 'shutTheBox', {}],
  ]) {
    const game = (await importTypeScript(`../src/games/${path}/game.ts`))[name];
    const setup = { rules, players: new Array(game.seats.min).fill({ name: 'A' }) };
    const coach = game.coach(setup, tables).next().value;
    const dice = new PairOfDice(seededSource('hints'));
    const times = [];
    for (let state = game.start(setup); times.length < 1000; ) {
      const need = game.next(state);
      let move;
      if (need.type === 'choice') times.push(timed(() => (move = coach.advise(state).moves[0].move)));
      state = need.type === 'over' ? game.start(setup) : game.apply(state, move ?? dice.roll(need.dice)).value;
    }
    report(`A hint in ${game.title}, 99th percentile`, ms(percentile(times, 0.99)), 'under 5 ms');
  }
}

export async function simulations() {
  const home = scratchFolder();
  const lines = ['eyes --first classic --second perfect', 'eyes --first perfect --second perfect', 'box'];
  const times = await inTurn(
    5,
    lines.map((line) => () => timeUntil(boxcars(`simulate ${line} --games 100000 --seed a`), home)),
  );
  for (const [index, line] of lines.entries()) report(`simulate ${line}`, ms(times[index]), 'about 1,000 ms');
}
