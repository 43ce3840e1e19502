import { createPosition, type Position, scoreOf, standingTiles } from '@boxcars/shut-the-box';
import type { Explorer, RollBranch } from '../../../core/contract/explorer.js';
import { lazily } from '../../../core/task.js';
import { outcomesOf, positionAfter, rollText, withDiceSettled } from '../coach/next-rolls.js';
import { reasonFor } from '../coach/reasons.js';
import { CHANCE_TO_WIN, type Valuer } from '../coach/valuer.js';
import { houseText } from '../flags.js';
import { readScenario, type Scenario, valuerFor } from '../scenario.js';
import { type BoxState, isMatch, spelled } from '../state.js';
import { rollName } from '../words.js';
import { positionFields, ruleFields } from './fields.js';

function rollsAt({ position, aim }: Scenario, valuer: Valuer): RollBranch<Scenario>[] {
  if (position.roll || standingTiles(position.tiles).length === 0) return [];
  const before = withDiceSettled(position, valuer);
  return outcomesOf(before, valuer).map(({ name, roll, ways, flip, value }) => ({
    name: rollText(name),
    ways,
    best: flip && spelled(flip),
    value,
    scenario: { aim, position: { ...before, roll } },
  }));
}

function noteAt({ tiles, roll, rules }: Position, hasMoves: boolean): string | undefined {
  if (standingTiles(tiles).length === 0) return 'The box is shut.';
  return roll && !hasMoves
    ? `This roll allows no flip, so the box ends with a score of ${scoreOf(tiles, rules.scoring)}.`
    : undefined;
}

function positionText({ tiles, roll, dice, rules }: Position): string {
  const standing = standingTiles(tiles);
  if (standing.length === 0) return 'No tile is standing.';
  const coming = dice ? `About to roll ${dice === 1 ? 'one die' : 'two dice'}` : 'One die or two is the choice';
  return `Standing: ${standing.join(' ')}. ${roll ? `Rolled ${rollName(roll, rules)}` : coming}.`;
}

export const explorer: Explorer<BoxState, Scenario> = {
  fromFlags: readScenario,
  fromState(state, _setup, _seat, advice) {
    const { rules, tiles, roll, dice, scores, seat, round } = state;
    const last = state.phase === 'over' ? state.results.at(-1) : undefined;
    const position = last ? createPosition({ rules, standing: last.standing }) : { rules, tiles, roll, dice };
    if (advice?.goal === CHANCE_TO_WIN) return { position, aim: { goal: 'win', scores, seat, round } };
    const isForScore = advice ? advice.unit === 'score' : isMatch(rules);
    return { position, aim: { goal: isForScore ? rules.scoring : 'shut' } };
  },
  positionFields,
  ruleFields,
  *evaluate(scenario) {
    const { position, aim } = scenario;
    const valuer = yield* valuerFor(scenario);
    const ranked = valuer.moves(position);
    const moves = ranked.map(({ move, value }) => {
      const next = { aim, position: positionAfter(position, move) };
      return { name: spelled(move), value, scenario: next, nextRolls: lazily(() => rollsAt(next, valuer)) };
    });
    return {
      terms: [
        houseText(position.rules),
        ...(aim.goal === 'win' ? [`seat ${aim.seat + 1} at ${aim.scores.join('-')}`] : []),
      ],
      position: positionText(position),
      goal: valuer.goal,
      unit: valuer.unit,
      value: valuer.value(position),
      rolls: moves.length > 0 ? [] : rollsAt(scenario, valuer),
      moves,
      note: noteAt(position, moves.length > 0),
      reason: (better, worse) =>
        reasonFor(
          position,
          valuer,
          [...new Set([better, worse])].flatMap((rank) => ranked[rank] ?? []),
        ).reason,
    };
  },
};
