import { type Move, type Position, type Scores, type Seat, stakeOf } from '@boxcars/eyes-have-it';
import type { Solution } from '@boxcars/eyes-have-it/solver';
import type { Explorer, MoveBranch, RollBranch, Valuation } from '../../../core/contract/explorer.js';
import { range } from '../../../core/lists.js';
import { lazily, type Task } from '../../../core/task.js';
import { reasonFor } from '../reasons.js';
import { readScenario, type Scenario, solutionAt } from '../scenario.js';
import { after, type EyesState, firstSeatPlay, otherScore, ownScore, turnText } from '../state.js';
import { positionFields, ruleFields } from './fields.js';
import { ROLL_KINDS, TURNS } from './turns.js';

export interface EyesValuation extends Valuation<Scenario> {
  /** Whether holding this turn is best at other scores, the mover's first. */
  isHoldBest(own: number, other: number): boolean;
}

function placeIn(state: EyesState, { own, opponent }: Pick<Scenario, 'own' | 'opponent'>): Scenario {
  const { rules, scores, seat, turn, phase, winners } = state;
  const isRolling = phase === 'rolling' && turn.rollCount > 0;
  return { own, opponent, position: { rules, scores, seat, turn }, isRolling, winner: winners[0] };
}

function rollsAt(scenario: Scenario, solution: Solution): RollBranch<Scenario>[] {
  const { position, own } = scenario;
  const rolling = position.turn.rollCount > 0 ? after(position, 'roll') : position;
  return ROLL_KINDS.map(({ name, roll, ways }) => {
    const state = after(rolling, roll);
    const best = state.phase === 'choosing' ? solution.strategy(state) : undefined;
    return { name, ways, best, value: solution.value(state, own), scenario: placeIn(state, scenario) };
  });
}

function movesAt(scenario: Scenario, solution: Solution): MoveBranch<Scenario>[] {
  const { position, own } = scenario;
  return solution.moves(position).map(({ move, value }) => ({
    name: move,
    value: position.seat === own ? value : 1 - value,
    scenario: placeIn(after(position, move), scenario),
    nextRolls: lazily(() => (move === 'roll' ? rollsAt(scenario, solution) : [])),
  }));
}

/** Where holding starts to beat rolling, by the stake alone and by the mover's score alone. */
function thresholdText(position: Position, solution: Solution, isHoldBest: EyesValuation['isHoldBest']): string {
  const { rollCount, multiplier } = position.turn;
  const { target } = position.rules;
  const alike = TURNS.filter((turn) => turn.rollCount === rollCount && turn.multiplier === multiplier);
  const fromStake = alike[alike.findLastIndex((turn) => solution.moves({ ...position, turn })[0]?.move === 'roll') + 1];
  const fromScore = range(0, target - 1).findLastIndex((own) => !isHoldBest(own, otherScore(position))) + 1;
  const ways = [
    fromStake && `at a stake of ${stakeOf(fromStake)}`,
    fromScore < target && `once you have banked ${fromScore}`,
  ];
  return ways.some(Boolean)
    ? `Holding takes over ${ways.filter(Boolean).join(', or ')}.`
    : 'Neither a higher stake nor a higher score makes holding best.';
}

function positionText({ position: { scores, seat, turn }, own, isRolling, winner }: Scenario): string {
  const standing = `You ${scores[own]}, they ${scores[own === 0 ? 1 : 0]}.`;
  if (winner !== undefined) return `${standing} ${winner === own ? 'You' : 'They'} win.`;
  const whose = seat === own ? 'Your turn' : 'Their turn';
  if (turn.rollCount === 0) return `${standing} ${whose}, about to roll.`;
  return `${standing} ${whose}: ${turnText(turn)}${isRolling ? ', rolling again' : ''}.`;
}

export const explorer: Explorer<EyesState, Scenario> = {
  opening: { scores: '60,105', rolls: '56,45,23' },
  fromFlags: readScenario,
  fromState: (state, setup, seat) => placeIn(state, { own: seat as Seat, opponent: firstSeatPlay(setup) }),
  positionFields,
  ruleFields,
  *evaluate(scenario, solverCache): Task<EyesValuation> {
    const { position, own, opponent, isRolling, winner } = scenario;
    const solution = yield* solutionAt(scenario, solverCache);
    const [isOver, isOwn] = [winner !== undefined, position.seat === own];
    const moves = isOver || isRolling ? [] : movesAt(scenario, solution);
    const rolls = isOver || moves.length > 0 ? [] : rollsAt(scenario, solution);
    function isHoldBest(mover: number, other: number): boolean {
      const scores: Scores = position.seat === 0 ? [mover, other] : [other, mover];
      return solution.moves({ ...position, scores })[0]?.move === 'hold';
    }
    const hasThreshold = isOwn && moves.length > 0 && (own === 1 || ownScore(position) < position.rules.target);
    return {
      terms: [`first to ${position.rules.target}`, `seat ${own + 1} against ${opponent}`],
      position: positionText(scenario),
      goal: 'chance to win',
      unit: 'chance',
      value: isOver ? Number(winner === own) : solution.value(isRolling ? after(position, 'roll') : position, own),
      rolls,
      moves,
      note: hasThreshold ? thresholdText(position, solution, isHoldBest) : undefined,
      isHoldBest,
      reason: () =>
        isOwn
          ? reasonFor(position, moves[0]?.name as Move).reason
          : `The chances are yours. Playing as ${opponent}, they ${solution.strategy(position)} here.`,
    };
  },
};
