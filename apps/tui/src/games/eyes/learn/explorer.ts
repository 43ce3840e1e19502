import { type Position, type Scores, type Seat, stakeOf, type Turn } from '@boxcars/eyes-have-it';
import type { Solution } from '@boxcars/eyes-have-it/solver';
import type { SolverCache } from '../../../core/contract/coach.js';
import type { FlagTexts } from '../../../core/contract/commands.js';
import type { Explorer, MoveBranch, RollBranch, Valuation } from '../../../core/contract/explorer.js';
import type { Rules } from '../../../core/contract/game.js';
import { range } from '../../../core/lists.js';
import { lazily, type Task } from '../../../core/task.js';
import { explainMove } from '../reasons.js';
import { readScenario, type Scenario, solveScenario } from '../scenario.js';
import type { BuiltIn } from '../solutions.js';
import { applyLegalEvent, describeTurnSoFar, type EyesState, firstSeatPlay, otherScore, ownScore } from '../state.js';
import { listPositionFields, listRuleFields } from './fields.js';
import { continueTurn, findNearestTurn, ROLL_KINDS, TURNS } from './turns.js';

/** Whether to hold one turn, at any scores. */
export interface HoldMap {
  readonly turn: Turn;
  isHoldBest(own: number, other: number): boolean;
}

export interface EyesValuation extends Valuation<Scenario> {
  readonly holdMap: HoldMap;
}

function makeScenario(state: EyesState, { own, opponent }: Pick<Scenario, 'own' | 'opponent'>): Scenario {
  const { rules, scores, seat, turn, phase, winners } = state;
  const isRolling = phase === 'rolling' && turn.rollCount > 0;
  return { own, opponent, position: { rules, scores, seat, turn }, isRolling, winner: winners[0] };
}

function listRollBranches(scenario: Scenario, solution: Solution): RollBranch<Scenario>[] {
  const { position, own, opponent } = scenario;
  const rolling = position.turn.rollCount > 0 ? applyLegalEvent(position, 'roll') : position;
  return ROLL_KINDS.map(({ name, roll, ways }) => {
    // A step of the statechart is slow for a dozen rolls at every key, so it takes only those that end the turn.
    const turn = continueTurn(position.turn, roll);
    if (!turn) {
      const state = applyLegalEvent(rolling, roll);
      return {
        name,
        ways,
        best: undefined,
        value: solution.value(state, own),
        scenario: makeScenario(state, scenario),
      };
    }
    const next = { ...position, turn };
    const value = solution.value(next, own);
    return { name, ways, best: solution.strategy(next), value, scenario: { own, opponent, position: next } };
  });
}

function listMoveBranches(scenario: Scenario, solution: Solution): MoveBranch<Scenario>[] {
  const { position, own } = scenario;
  return solution.moves(position).map(({ move, value }) => {
    const branch = { name: move, value: position.seat === own ? value : 1 - value };
    if (move === 'hold')
      return { ...branch, scenario: makeScenario(applyLegalEvent(position, move), scenario), nextRolls: () => [] };
    const nextRolls = lazily(() => listRollBranches(scenario, solution));
    return { ...branch, scenario: { ...scenario, isRolling: true }, nextRolls };
  });
}

/** A stake of about a sixth of the target, after three rolls. Whether to hold it depends much on the scores. */
function pickTellingTurn(target: number): Turn {
  return findNearestTurn(TURNS, { rollCount: 3, points: Math.round(target / 6), multiplier: 1 });
}

/** For the turn in hand. Where there is no stake of one's own, it is for a typical one. */
function makeHoldMap({ position, own, winner }: Scenario, solution: Solution): HoldMap {
  const { rules } = position;
  const hasStake = winner === undefined && position.seat === own && position.turn.rollCount > 0;
  const turn = hasStake ? position.turn : pickTellingTurn(rules.target);
  function isHoldBest(mine: number, theirs: number): boolean {
    const scores: Scores = own === 0 ? [mine, theirs] : [theirs, mine];
    return solution.strategy({ rules, scores, seat: own, turn }) === 'hold';
  }
  return { turn, isHoldBest };
}

/** Where holding starts to beat rolling, by the stake alone and by the mover's score alone. */
function describeThresholds(position: Position, solution: Solution, { isHoldBest }: HoldMap): string {
  const { rollCount, multiplier } = position.turn;
  const { target } = position.rules;
  const thresholds: string[] = [];

  const alike = TURNS.filter((turn) => turn.rollCount === rollCount && turn.multiplier === multiplier);
  const lastToRoll = alike.findLastIndex((turn) => solution.strategy({ ...position, turn }) === 'roll');
  const firstToHold = alike[lastToRoll + 1];
  if (firstToHold) thresholds.push(`At these scores, hold with ${stakeOf(firstToHold)} or more at stake.`);

  const lastScoreToRoll = range(0, target - 1).findLastIndex((own) => !isHoldBest(own, otherScore(position)));
  if (lastScoreToRoll < target - 1)
    thresholds.push(`With this stake, hold if your score is ${lastScoreToRoll + 1} or more.`);

  if (thresholds.length === 0) return 'Neither a higher stake nor a higher score makes holding best.';
  return thresholds.join(' ');
}

function describePosition({ position, own, isRolling, winner }: Scenario): string {
  const { scores, seat, turn } = position;
  const bothScores = `You have ${scores[own]}, your opponent ${scores[own === 0 ? 1 : 0]}.`;
  if (winner !== undefined) return `${bothScores} ${winner === own ? 'You' : 'They'} win.`;
  const whose = seat === own ? 'Your turn' : 'Their turn';
  if (turn.rollCount === 0) return `${bothScores} ${whose}, about to roll.`;
  return `${bothScores} ${whose}: ${describeTurnSoFar(turn)}${isRolling ? ', rolling again' : ''}.`;
}

function nameOpponent(opponent: BuiltIn): string {
  if (opponent === 'classic') return 'the classic computer';
  if (opponent === 'perfect') return 'perfect play';
  return opponent === 'lesson' ? "the lessons' rule" : opponent;
}

function findChanceToWin({ position, own, isRolling, winner }: Scenario, solution: Solution): number {
  if (winner !== undefined) return winner === own ? 1 : 0;
  return solution.value(isRolling ? applyLegalEvent(position, 'roll') : position, own);
}

function* evaluate(scenario: Scenario, solverCache: SolverCache): Task<EyesValuation> {
  const { position, own, opponent, isRolling, winner } = scenario;
  const { target } = position.rules;
  const solution = yield* solveScenario(scenario, solverCache);
  const isOver = winner !== undefined;
  const isOwnTurn = position.seat === own;
  const moves = isOver || isRolling ? [] : listMoveBranches(scenario, solution);
  const rolls = isOver || moves.length > 0 ? [] : listRollBranches(scenario, solution);
  const holdMap = makeHoldMap(scenario, solution);
  // In a tie-break the first seat is past the target, where a lower score would be no game at all.
  const hasThresholds = isOwnTurn && moves.length > 0 && (own === 1 || ownScore(position) < target);
  return {
    terms: [`first to ${target}`, `you go ${own === 0 ? 'first' : 'second'}`, `against ${nameOpponent(opponent)}`],
    position: describePosition(scenario),
    goal: 'chance to win',
    unit: 'chance',
    value: findChanceToWin(scenario, solution),
    rolls,
    moves,
    note: hasThresholds ? describeThresholds(position, solution, holdMap) : undefined,
    isOpponentsTurn: !isOwnTurn,
    holdMap,
    reason() {
      if (isOwnTurn) return explainMove(position, solution.moves(position)).reason;
      return `Your opponent would ${solution.strategy(position)} here. The chances shown are yours.`;
    },
  };
}

/** A lead near the target, with a stake that is worth thinking about. */
function addOpening(flags: FlagTexts, rules: Rules): FlagTexts {
  if (flags.scores !== undefined || flags.rolls !== undefined) return flags;
  const target = Number(rules.target);
  const leader = Math.floor(0.7 * target);
  const follower = Math.floor(0.4 * target);
  const scores = flags.seat === '1' ? [leader, follower] : [follower, leader];
  return { ...flags, scores: scores.join(','), rolls: '56,45,23' };
}

export const explorer: Explorer<EyesState, Scenario> = {
  addOpening,
  fromFlags: readScenario,
  fromState: (state, setup, seat) => makeScenario(state, { own: seat as Seat, opponent: firstSeatPlay(setup) }),
  positionFields: listPositionFields,
  ruleFields: listRuleFields,
  evaluate,
};
