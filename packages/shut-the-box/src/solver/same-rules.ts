// A solution is exact only under the rules that it was solved for, so it refuses a position under any others.
import type { Position } from '../position.js';
import { BOX_RULE_NAMES, DEFAULT_RULES, MATCH_RULE_NAMES, type Rules } from '../rules.js';

function checkSameRule(name: keyof Rules, rules: Required<Rules>, position: Position): void {
  // A state from the first release lacks the later rules.
  const given = position.rules[name] ?? DEFAULT_RULES[name];
  if (given === rules[name]) return;
  if (name === 'scoring') throw new RangeError(`This solution scores by ${rules[name]}, and the position by ${given}.`);
  throw new RangeError(
    `This solution is for the rule ${name}: ${rules[name]}, and the position for ${name}: ${given}.`,
  );
}

/** `comparesScoring` is false when the goal is a way of scoring, such as `sum`, which replaces the position's own. */
export function checkSameBox(rules: Required<Rules>, position: Position, comparesScoring: boolean): void {
  if (position?.rules?.tiles !== rules.tiles || position.tiles?.length !== rules.tiles) {
    throw new RangeError(`This solution is for ${rules.tiles} tiles, and the position is not.`);
  }
  for (const name of BOX_RULE_NAMES) {
    if (name !== 'scoring' || comparesScoring) checkSameRule(name, rules, position);
  }
}

export function checkSameMatch(rules: Required<Rules>, position: Position): void {
  checkSameBox(rules, position, true);
  // An ending uses either the number of rounds or the limit. The other one changes nothing.
  const unusedRule = rules.ending === 'rounds' ? 'limit' : 'rounds';
  for (const name of MATCH_RULE_NAMES) {
    if (name !== unusedRule) checkSameRule(name, rules, position);
  }
}
