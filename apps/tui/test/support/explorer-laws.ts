// The laws of every explorer, along any line and after any edit.
import fc from 'fast-check';
import { expect } from 'vitest';
import { UsageError } from '../../src/core/errors.js';
import { sumOf } from '../../src/core/lists.js';
import { rulesFrom } from '../../src/core/settings/house-rules.js';
import { finish } from '../../src/core/task.js';
import { comparisonReport, pairMoves, valuationReport } from '../../src/reports/valuation.js';

const SMALL = { box: { tiles: 7 }, eyes: { target: 24 } };
// These would only make the solving long.
const COSTLY = ['Target', 'Players', 'Rounds', 'Boxes', 'Tiles', 'Limit'];
const mean = (rolls) => sumOf(rolls, ({ ways, value }) => (ways / 36) * value);
const near = (value) => expect.closeTo(value, 6 - Math.max(0, Math.ceil(Math.log10(value || 1))));

/** On so many random walks, a scenario is worth the mean of its rolls or one of its moves, and each leads to a place of that worth. */
export function expectExplorerLaws({ game, explorer }, walks) {
  function check(scenario) {
    const valuation = finish(explorer.evaluate(scenario, () => undefined));
    const { value, rolls, moves } = valuation;
    if (rolls.length > 0) expect([sumOf(rolls, ({ ways }) => ways), mean(rolls)]).toEqual([36, near(value)]);
    if (moves.length > 0) expect(moves.map((move) => move.value)).toContainEqual(near(value));
    for (const move of moves) if (move.nextRolls().length > 0) expect(mean(move.nextRolls())).toEqual(near(move.value));
    const said = [
      valuationReport(game, valuation),
      moves.length > 0 && comparisonReport(game, valuation, pairMoves(valuation, 0, moves.length - 1)),
    ];
    expect(JSON.stringify(said)).not.toMatch(/undefined|NaN/);
    return valuation;
  }

  const acts = fc.array(fc.tuple(fc.nat(2), fc.nat(999), fc.nat(999)), { minLength: 10, maxLength: 30 });
  const walk = fc.property(acts, (steps) => {
    let scenario = explorer.fromFlags({}, rulesFrom(game, SMALL[game.id]));
    let valuation = check(scenario);
    for (const [kind, first, second] of steps) {
      const fields = [...explorer.positionFields(scenario), ...explorer.ruleFields(scenario)].filter(
        ({ values }) => values,
      );
      const { label, values, with: change } = fields[first % fields.length];
      const branches = [...valuation.rolls, ...valuation.moves];
      const branch = kind > 0 && branches[first % branches.length];
      const next = branch
        ? branch.scenario
        : change(values[second % Math.min(values.length, COSTLY.includes(label) ? 2 : 40)]);
      try {
        valuation = check(next);
        scenario = next;
      } catch (error) {
        if (!(error instanceof UsageError) || branch) throw error;
      }
      if (branch) expect(valuation.value).toEqual(near(branch.value));
    }
  });
  fc.assert(walk, { seed: 16, numRuns: walks });
}
