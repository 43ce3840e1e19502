import { createPosition, type OneDieRule, type Position, scoreOf, standingTiles } from '@boxcars/shut-the-box';
import type { Advice } from '../../../core/contract/coach.js';
import type { Explorer, MoveBranch, RollBranch, Valuation } from '../../../core/contract/explorer.js';
import { lazily, type Task } from '../../../core/task.js';
import { listOf } from '../../../text/phrases.js';
import { findPositionAfter, formatRollKind, listOutcomes, settleDice } from '../coach/next-rolls.js';
import { explainMove } from '../coach/reasons.js';
import { CHANCE_TO_WIN, type Valuer } from '../coach/valuer.js';
import { type Objective, readScenario, type Scenario, solveScenario } from '../scenario.js';
import { type BoxState, isMatch, spellMove } from '../state.js';
import { nameRoll } from '../words.js';
import { listPositionFields, listRuleFields } from './fields.js';

function listRollBranches({ position, objective }: Scenario, valuer: Valuer): RollBranch<Scenario>[] {
  if (position.roll || standingTiles(position.tiles).length === 0) return [];
  const before = settleDice(position, valuer);
  return listOutcomes(before, valuer).map(({ name, roll, ways, flip, value }) => ({
    name: formatRollKind(name),
    ways,
    best: flip ? spellMove(flip) : undefined,
    value,
    scenario: { objective, position: { ...before, roll } },
  }));
}

/** Undefined while the box goes on. */
function describeEnding({ tiles, roll, rules }: Position, hasMoves: boolean): string | undefined {
  if (standingTiles(tiles).length === 0) return 'The box is shut.';
  if (!roll || hasMoves) return undefined;
  return `This roll allows no flip, so the box ends with a score of ${scoreOf(tiles, rules.scoring)}.`;
}

function describePosition({ tiles, roll, dice, rules }: Position): string {
  const standing = standingTiles(tiles);
  if (standing.length === 0) return 'No tile is standing.';
  const row = `Standing: ${standing.join(' ')}.`;
  if (roll) return `${row} Rolled ${nameRoll(roll, rules)}.`;
  if (!dice) return `${row} The choice is one die or two.`;
  return `${row} About to roll ${dice === 1 ? 'one die' : 'two dice'}.`;
}

const ONE_DIE_TERMS: Readonly<Record<OneDieRule, string>> = {
  forced: 'one die when no tile is above 6',
  optional: 'one die or two when no tile is above 6',
  'low-total': 'one die when 6 or less is left',
  never: 'always two dice',
};

function listTerms({ position, objective }: Scenario): string[] {
  const { tiles, oneDie, flips } = position.rules;
  const terms = [`${tiles} tiles`, ONE_DIE_TERMS[oneDie]];
  if (flips !== 'any') terms.push(`flips by the ${flips} rule`);
  if (objective.goal === 'win')
    terms.push(`you are player ${objective.seat + 1}`, `totals ${listOf(objective.scores)}`);
  return terms;
}

function* evaluate(scenario: Scenario): Task<Valuation<Scenario>> {
  const { position, objective } = scenario;
  const valuer = yield* solveScenario(scenario);
  const ranked = valuer.moves(position);
  const moves = ranked.map(({ move, value }): MoveBranch<Scenario> => {
    const next = { objective, position: findPositionAfter(position, move) };
    return { name: spellMove(move), value, scenario: next, nextRolls: lazily(() => listRollBranches(next, valuer)) };
  });
  const hasMoves = moves.length > 0;
  return {
    terms: listTerms(scenario),
    position: describePosition(position),
    goal: valuer.goal,
    unit: valuer.unit,
    value: valuer.value(position),
    rolls: hasMoves ? [] : listRollBranches(scenario, valuer),
    moves,
    note: describeEnding(position, hasMoves),
    reason(better, worse) {
      const rivals = worse === better ? [] : ranked.slice(worse, worse + 1);
      return explainMove(position, valuer, ranked[better], rivals).reason;
    },
  };
}

/** At the end of a game, the last box as it was left. */
function findPosition(state: BoxState): Position {
  const { rules, tiles, roll, dice } = state;
  const last = state.phase === 'over' ? state.results.at(-1) : undefined;
  return last ? createPosition({ rules, standing: last.standing }) : { rules, tiles, roll, dice };
}

function findObjective({ rules, scores, seat, round }: BoxState, advice: Advice | undefined): Objective {
  if (advice?.goal === CHANCE_TO_WIN) return { goal: 'win', scores, seat, round };
  const isForScore = advice ? advice.unit === 'score' : isMatch(rules);
  return { goal: isForScore ? rules.scoring : 'shut' };
}

export const explorer: Explorer<BoxState, Scenario> = {
  fromFlags: readScenario,
  fromState: (state, _setup, _seat, advice) => ({
    position: findPosition(state),
    objective: findObjective(state, advice),
  }),
  positionFields: listPositionFields,
  ruleFields: listRuleFields,
  evaluate,
};
