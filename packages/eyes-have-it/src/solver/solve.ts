import { Accelerator } from './accelerator.js';
import { Chances, countTableEntries } from './chances.js';
import { resolveMatchup, type SolveOptions } from './matchup.js';
import { createSolution, type Solution } from './solution.js';

// The error that remains is a small multiple of the last change, so this keeps it far under 1e-8.
const SETTLED = 2e-10;

/** Solves in slices of about a millisecond, yielding the progress from 0 to 1, so that a screen can stay live. */
export function* solveInSteps(options: SolveOptions = {}): Generator<number, Solution> {
  const matchup = resolveMatchup(options);
  const table = new Float64Array(countTableEntries(matchup.rules.target)).fill(0.5);
  const chances = new Chances(matchup, table);
  const accelerator = new Accelerator();
  let progress = 0;
  for (let sweep = 1; ; sweep++) {
    const before = table.slice();
    for (const _row of chances.sweep()) yield progress;
    // The first sweep asks a strategy about every turn that the table depends on.
    if (sweep === 1) {
      for (const player of matchup.players) player?.questioner.checkSample();
    }
    const swept = table.slice();
    const change = accelerator.improve(before, table);
    if (change < SETTLED) return createSolution(new Chances(matchup, swept));
    // The change shrinks by about the same factor in each sweep, so its logarithm moves evenly.
    progress = Math.max(progress, Math.log(change) / Math.log(SETTLED));
  }
}

/** Works out the chance to win from every position. It takes about a second at the default target. */
export function solve(options: SolveOptions = {}): Solution {
  const steps = solveInSteps(options);
  for (;;) {
    const step = steps.next();
    if (step.done) return step.value;
  }
}

/** Brings back a solution from its `toTable()` at once. Pass the options that it was solved with. */
export function restore(table: Float64Array, options: SolveOptions = {}): Solution {
  const matchup = resolveMatchup(options);
  const { target } = matchup.rules;
  if (table instanceof Float64Array && table.length === countTableEntries(target)) {
    const chances = new Chances(matchup, table.slice());
    if (chances.looksSettled()) return createSolution(chances);
  }
  throw new RangeError(`This is not the table of these strategies at a target of ${target}.`);
}
