// What can be changed in the explorer: the tiles, the goal and the rules.
import {
  createPosition,
  MAX_PLAYERS,
  type Position,
  type Rules,
  resolveRules,
  standingTiles,
} from '@boxcars/shut-the-box';
import { type ExplorerField, makeHouseRuleField } from '../../../core/contract/explorer.js';
import { makeNumberField } from '../../../core/contract/field.js';
import type { HouseRule, RuleValue } from '../../../core/contract/game.js';
import { asUsage } from '../../../core/errors.js';
import { range } from '../../../core/lists.js';
import { applies, normaliseRules } from '../../../core/settings/house-rules.js';
import { readNumbersFlag } from '../../numbers.js';
import { BOX_RULES } from '../flags.js';
import { shutTheBox } from '../game.js';
import { houseRules } from '../house-rules.js';
import type { MatchObjective, Objective, Scenario } from '../scenario.js';

type GoalName = Objective['goal'];

const GOALS: Readonly<Record<GoalName, string>> = {
  shut: 'Play for the best chance to shut the box.',
  sum: 'Play for the lowest sum of the tiles left standing.',
  count: 'Play for the fewest tiles left standing.',
  digits: 'Play for the lowest number that the tiles left standing spell.',
  beat: 'Play for the best chance to score less than a given score.',
  win: 'Play for the best chance to win a match, against perfect play.',
};
const HIGHEST_TOTAL = 999;
const FIRST_SCORE_TO_BEAT = 10;

/** Sets up these tiles. The roll stays if the same number of dice is thrown with them. */
function placeTiles({ roll, dice }: Position, standing: readonly number[], rules: Rules): Position {
  const next = createPosition({ rules, standing });
  const allowsSameDice = !next.dice || next.dice === dice;
  const keepsRoll = roll !== null && standing.length > 0 && allowsSameDice;
  return keepsRoll ? { ...next, roll, dice } : next;
}

export function changeTiles({ position, objective }: Scenario, standing: readonly number[]): Scenario {
  return { objective, position: placeTiles(position, standing, position.rules) };
}

/** Keeps a match's totals, seat and round within its rules. */
function fitToRules({ scores, seat, round }: MatchObjective, { players, rounds }: Rules): MatchObjective {
  return {
    goal: 'win',
    scores: range(0, players - 1).map((each) => scores[each] ?? 0),
    seat: Math.min(seat, players - 1),
    round: Math.min(round, rounds),
  };
}

/** A larger box brings its new tiles standing. */
function changeRules({ position, objective }: Scenario, changes: Partial<Rules>): Scenario {
  const wanted = { ...position.rules, ...changes };
  const rules = resolveRules({ ...wanted, ...normaliseRules(shutTheBox, wanted) });
  const wereStanding = standingTiles(position.tiles);
  const standing = range(1, rules.tiles).filter((tile) => tile > position.rules.tiles || wereStanding.includes(tile));
  return {
    position: placeTiles(position, standing, rules),
    objective: objective.goal === 'win' ? fitToRules(objective, rules) : objective,
  };
}

function changeGoal({ position }: Scenario, goal: GoalName): Scenario {
  if (goal === 'shut') return { position, objective: { goal } };
  if (goal === 'beat') return { position, objective: { goal, beat: FIRST_SCORE_TO_BEAT } };
  if (goal !== 'win') return changeRules({ position, objective: { goal } }, { scoring: goal });
  const players = Math.max(2, position.rules.players);
  return changeRules({ position, objective: { goal, scores: [], seat: 0, round: 1 } }, { players });
}

function listMatchFields(position: Position, objective: MatchObjective): ExplorerField<Scenario>[] {
  const { players, rounds } = position.rules;
  const { scores, seat, round } = objective;
  const change = (changes: Partial<MatchObjective>): Scenario => ({
    position,
    objective: { ...objective, ...changes },
  });
  const setPlayers = (count: number): Scenario => changeRules({ position, objective }, { players: count });
  const setSeat = (number: number): Scenario => change({ seat: number - 1 });
  const setRound = (number: number): Scenario => change({ round: number });
  const totals = scores.map((total, index) => {
    const explain = `Player ${index + 1}'s total over their finished boxes.`;
    const setTotal = (next: number): Scenario => change({ scores: scores.with(index, next) });
    return makeNumberField(`Total ${index + 1}`, total, [0, HIGHEST_TOTAL], explain, setTotal);
  });
  return [
    makeNumberField('Players', players, [2, MAX_PLAYERS], 'How many play.', setPlayers),
    {
      ...makeNumberField(
        'Your place',
        seat + 1,
        [1, players],
        'Your place in the order of play. The box shown is yours.',
        setSeat,
      ),
      word: 'seat',
    },
    makeNumberField('In round', round, [1, rounds], 'The round in play.', setRound),
    ...totals,
  ];
}

function listObjectiveFields({ position, objective }: Scenario): ExplorerField<Scenario>[] {
  if (objective.goal === 'win') return listMatchFields(position, objective);
  if (objective.goal !== 'beat') return [];
  const setScore = (beat: number): Scenario => ({ position, objective: { goal: 'beat', beat } });
  return [makeNumberField('Beat', objective.beat, [1, HIGHEST_TOTAL], 'The score to get under.', setScore)];
}

function bearsOn(goal: GoalName, { key }: HouseRule): boolean {
  if (goal === 'win') return true;
  // A goal such as `sum` is itself the way of scoring.
  if (key === 'scoring') return goal === 'shut' || goal === 'beat';
  return BOX_RULES.includes(key);
}

export function listRuleFields(scenario: Scenario): ExplorerField<Scenario>[] {
  const { goal } = scenario.objective;
  const rules = normaliseRules(shutTheBox, { ...scenario.position.rules });
  const goalField: ExplorerField<Scenario> = {
    label: 'Goal',
    value: goal,
    values: Object.keys(GOALS),
    explain: GOALS[goal],
    with: (next) => changeGoal(scenario, next as GoalName),
  };
  const houseFields = houseRules
    .filter((rule) => bearsOn(goal, rule) && applies(rule, rules, houseRules))
    .map((rule) => makeHouseRuleField(rule, rules, (value) => changeRules(scenario, { [rule.key]: value })));
  return [goalField, ...houseFields, ...listObjectiveFields(scenario)];
}

export function listPositionFields({ position, objective }: Scenario): ExplorerField<Scenario>[] {
  function setStanding(typed: RuleValue): Scenario {
    const standing = readNumbersFlag('Standing', String(typed), '1 2 3 5');
    return { objective, position: asUsage(() => createPosition({ rules: position.rules, standing })) };
  }
  return [
    {
      label: 'Standing',
      value: standingTiles(position.tiles).join(' '),
      placeholder: 'none',
      explain: 'The tiles that are up, such as 1 2 3 5.',
      with: setStanding,
    },
  ];
}
