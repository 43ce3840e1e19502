import { createPosition, MAX_PLAYERS, type Position, resolveRules, standingTiles } from '@boxcars/shut-the-box';
import { type Field, numberField, ruleField } from '../../../core/contract/field.js';
import type { RuleValue } from '../../../core/contract/game.js';
import { asUsage } from '../../../core/errors.js';
import { range } from '../../../core/lists.js';
import { applies, rulesFrom } from '../../../core/settings/house-rules.js';
import { numbersFlag } from '../../numbers.js';
import { BOX_RULES } from '../flags.js';
import { shutTheBox } from '../game.js';
import { houseRules } from '../house-rules.js';
import type { Aim, Scenario } from '../scenario.js';

const GOALS: Readonly<Record<Aim['goal'], string>> = {
  shut: 'Play for the best chance to shut the box.',
  sum: 'Play for the lowest sum of the tiles left standing.',
  count: 'Play for the fewest tiles left standing.',
  digits: 'Play for the lowest number that the tiles left standing spell.',
  beat: 'Play for the best chance to score under a figure.',
  win: 'Play for the best chance to win a match, against perfect play.',
};
const HIGHEST_TOTAL = 999;

/** These tiles up. The roll stays if the same number of dice is thrown with them. */
export function withStanding(
  { position, aim }: Scenario,
  standing: readonly number[],
  rules = position.rules,
): Scenario {
  const next = createPosition({ rules, standing });
  const { roll, dice } = position;
  const keepsRoll = roll && standing.length > 0 && (next.dice ?? dice) === dice;
  return { aim, position: keepsRoll ? { ...next, roll, dice } : next };
}

/** A larger box brings its new tiles standing, and a match keeps its seat and its round within bounds. */
function withRules(scenario: Scenario, changes: Partial<Position['rules']>, aim = scenario.aim): Scenario {
  const before = scenario.position.rules;
  const wanted = { ...before, ...changes };
  const rules = resolveRules({ ...wanted, ...rulesFrom(shutTheBox, wanted) });
  const kept = standingTiles(scenario.position.tiles);
  const standing = range(1, rules.tiles).filter((tile) => tile > before.tiles || kept.includes(tile));
  const { position } = withStanding(scenario, standing, rules);
  if (aim.goal !== 'win') return { position, aim };
  const scores = range(0, rules.players - 1).map((seat) => aim.scores[seat] ?? 0);
  const [seat, round] = [Math.min(aim.seat, rules.players - 1), Math.min(aim.round, rules.rounds)];
  return { position, aim: { goal: 'win', scores, seat, round } };
}

function withGoal(scenario: Scenario, goal: Aim['goal']): Scenario {
  if (goal === 'beat') return { ...scenario, aim: { goal, beat: 10 } };
  if (goal !== 'win') return withRules(scenario, goal === 'shut' ? {} : { scoring: goal }, { goal });
  const players = Math.max(2, scenario.position.rules.players);
  return withRules(scenario, { players }, { goal, scores: [], seat: 0, round: 1 });
}

function aimFields(scenario: Scenario): Field<Scenario>[] {
  const { aim, position } = scenario;
  const { players, rounds } = position.rules;
  if (aim.goal === 'beat')
    return [
      numberField('Beat', aim.beat, [1, HIGHEST_TOTAL], 'The score to get under.', (beat) => ({
        position,
        aim: { ...aim, beat },
      })),
    ];
  if (aim.goal !== 'win') return [];
  const changed = (changes: Partial<typeof aim>): Scenario => ({ position, aim: { ...aim, ...changes } });
  return [
    numberField('Players', players, [2, MAX_PLAYERS], 'How many play.', (count) =>
      withRules(scenario, { players: count }),
    ),
    numberField('Seat', aim.seat + 1, [1, players], 'Whose box this is.', (seat) => changed({ seat: seat - 1 })),
    numberField('In round', aim.round, [1, rounds], 'The round in play.', (round) => changed({ round })),
    ...aim.scores.map((total, seat) =>
      numberField(
        `Total ${seat + 1}`,
        total,
        [0, HIGHEST_TOTAL],
        `Seat ${seat + 1}'s total over its finished boxes.`,
        (next) => changed({ scores: aim.scores.with(seat, next) }),
      ),
    ),
  ];
}

export function ruleFields(scenario: Scenario): Field<Scenario>[] {
  const { goal } = scenario.aim;
  const rules = rulesFrom(shutTheBox, { ...scenario.position.rules });
  // A way of scoring as the goal is the scoring too.
  const bearing = BOX_RULES.filter((key) => key !== 'scoring' || goal === 'shut' || goal === 'beat');
  return [
    {
      label: 'Goal',
      value: goal,
      values: Object.keys(GOALS),
      explain: GOALS[goal],
      with: (next) => withGoal(scenario, next as Aim['goal']),
    },
    ...houseRules
      .filter((rule) => (goal === 'win' || bearing.includes(rule.key)) && applies(rule, rules, houseRules))
      .map((rule) => ruleField(rule, rules, (value) => withRules(scenario, { [rule.key]: value }))),
    ...aimFields(scenario),
  ];
}

export function positionFields(scenario: Scenario): Field<Scenario>[] {
  const standingIn = (typed: RuleValue): Scenario =>
    asUsage(() =>
      withStanding(
        { ...scenario, position: { ...scenario.position, roll: null } },
        numbersFlag('Standing', String(typed), '1 2 3 5'),
      ),
    );
  return [
    {
      label: 'Standing',
      value: standingTiles(scenario.position.tiles).join(' '),
      placeholder: 'none',
      explain: 'The tiles that are up, such as 1 2 3 5.',
      with: standingIn,
    },
  ];
}
