// The laws that every explorer keeps, after any steps and any edits.
import fc from 'fast-check';
import { expect } from 'vitest';
import { UsageError } from '../../src/core/errors.js';
import { sumOf } from '../../src/core/lists.js';
import { normaliseRules } from '../../src/core/settings/house-rules.js';
import { finish } from '../../src/core/task.js';
import { pairMoves, reportComparison, reportValuation } from '../../src/reports/valuation.js';

const SMALL_RULES = { box: { tiles: 7 }, eyes: { target: 24 } };
/** High values in these fields would only make the solving long, so just their first two are tried. */
const COSTLY_FIELDS = ['Target', 'Players', 'Rounds', 'Boxes', 'Tiles', 'Limit'];
const MOST_VALUES_TRIED = 40;

const averageRolls = (rolls) => sumOf(rolls, ({ ways, value }) => (ways / 36) * value);

/** Matches to six decimals, or to six digits of a larger value. */
function near(value) {
  const wholeDigits = Math.max(0, Math.ceil(Math.log10(value || 1)));
  return expect.closeTo(value, 6 - wholeDigits);
}

/** A scenario is worth the average of its rolls, or one of its moves. Gives its valuation. */
function checkScenario({ game, explorer }, scenario) {
  const valuation = finish(explorer.evaluate(scenario, () => undefined));
  const { value, rolls, moves } = valuation;
  const reports = [reportValuation(game, valuation)];
  if (rolls.length > 0) {
    expect(sumOf(rolls, ({ ways }) => ways)).toBe(36);
    expect(averageRolls(rolls)).toEqual(near(value));
  }
  if (moves.length > 0) {
    expect(moves.map((move) => move.value)).toContainEqual(near(value));
    reports.push(reportComparison(game, valuation, pairMoves(valuation, 0, moves.length - 1)));
  }
  for (const move of moves) {
    if (move.nextRolls().length > 0) expect(averageRolls(move.nextRolls())).toEqual(near(move.value));
  }
  expect(JSON.stringify(reports)).not.toMatch(/undefined|NaN/);
  return valuation;
}

/** Gives one field another value. The two numbers pick the field and the value. */
function editScenario(explorer, scenario, fieldPick, valuePick) {
  const allFields = [...explorer.positionFields(scenario), ...explorer.ruleFields(scenario)];
  const fields = allFields.filter(({ values }) => values);
  const { label, values, with: change } = fields[fieldPick % fields.length];
  const mostTried = COSTLY_FIELDS.includes(label) ? 2 : MOST_VALUES_TRIED;
  return change(values[valuePick % Math.min(values.length, mostTried)]);
}

/** Takes so many random walks. Each step follows a roll or a move, which leads to a place of that worth, or edits a field. */
export function expectExplorerLaws(course, walks) {
  const { game, explorer } = course;
  const steps = fc.array(fc.tuple(fc.nat(2), fc.nat(999), fc.nat(999)), { minLength: 10, maxLength: 30 });
  const property = fc.property(steps, (walk) => {
    let scenario = explorer.fromFlags({}, normaliseRules(game, SMALL_RULES[game.id]));
    let valuation = checkScenario(course, scenario);
    for (const [kind, pick, valuePick] of walk) {
      const branches = [...valuation.rolls, ...valuation.moves];
      // One step in three is an edit.
      const branch = kind === 0 ? undefined : branches[pick % branches.length];
      if (branch) {
        scenario = branch.scenario;
        valuation = checkScenario(course, scenario);
        expect(valuation.value).toEqual(near(branch.value));
        continue;
      }
      const edited = editScenario(explorer, scenario, pick, valuePick);
      try {
        valuation = checkScenario(course, edited);
        scenario = edited;
      } catch (error) {
        // An edit may lead to a position that has no exact answer.
        if (!(error instanceof UsageError)) throw error;
      }
    }
  });
  fc.assert(property, { seed: 16, numRuns: walks });
}
