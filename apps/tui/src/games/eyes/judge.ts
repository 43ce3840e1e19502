import { type GameState, type Position, type Seat, type StrategyWithMoves, stakeOf } from '@boxcars/eyes-have-it';
import {
  chanceBetween,
  type Playbook,
  playbookOf,
  restore,
  type Solution,
  type Slip as SolverSlip,
  slipsOf,
} from '@boxcars/eyes-have-it/solver';
import { COSTLIEST_SHOWN, findWeaknesses } from '../../core/analysis/weaknesses.js';
import type { SolverCache } from '../../core/contract/coach.js';
import type { FlagTexts } from '../../core/contract/commands.js';
import type { Rules } from '../../core/contract/game.js';
import {
  type Criteria,
  type Findings,
  type Judge,
  PERFECT,
  type Slip,
  type UserStrategy,
  type WatchedGame,
} from '../../core/contract/judge.js';
import type { Task } from '../../core/task.js';
import { listOf, YOU } from '../../text/phrases.js';
import { giveAdvice } from './coach.js';
import { eyesHaveIt } from './game.js';
import {
  describeForMover,
  describePosition,
  describeTurn,
  listQuestions,
  listSample,
  makeQuestion,
} from './questions.js';
import { readStrategyFlag } from './scenario.js';
import { type BuiltIn, findStrategy, isStrategyName, loadSolution } from './solutions.js';

/** How far down a strategy's slips to look for different kinds. One habit can fill hundreds of places. */
const SLIPS_SEARCHED = 3000;
const MOST_STAKES_LISTED = 5;

function* chooseCriteria(_flags: FlagTexts, rules: Rules, solverCache: SolverCache): Task<Criteria> {
  const perfect = yield* loadSolution(Number(rules.target), PERFECT, PERFECT, solverCache);
  return {
    title: `First to ${rules.target}, and each strategy plays every other in both seats`,
    rules,
    aim: 'to win',
    table: perfect.toTable(),
    columns: [
      { key: 'chance', title: 'Against the others', unit: 'chance' },
      { key: 'againstPerfect', title: 'Against perfect', unit: 'chance' },
    ],
    aboutLosses: 'Each loss is in the chance to win against the perfect computer, sitting first in half the games.',
  };
}

function restorePerfect({ rules, table }: Criteria): Solution {
  return restore(table as Float64Array, { rules });
}

function makePlaybook(criteria: Criteria, strategy: string | UserStrategy<Position>): Playbook {
  const { rules } = criteria;
  if (strategy === PERFECT) return playbookOf(restorePerfect(criteria).strategy, rules);
  if (typeof strategy === 'string') return playbookOf(findStrategy(strategy as Exclude<BuiltIn, 'perfect'>), rules);
  return playbookOf(strategy as StrategyWithMoves, rules);
}

/** The wording that `slips` has in JSON, where seats count from 1. */
function writeSlipForJson({ position: { seat, scores, turn }, ...rest }: SolverSlip): Slip {
  return { position: `seat ${seat + 1} at ${scores.join('-')}, ${describeTurn(turn)}`, ...rest };
}

/** The same move at the same scores is one habit, in either seat and at any stake. So is any one move on a last turn. */
function describeLook({ move, position: { rules, scores, seat } }: SolverSlip): string {
  const isLastTurn = seat === 1 && scores[0] >= rules.target;
  return isLastTurn ? `${move} on the last turn` : `${move} at ${scores[seat]} to ${scores[1 - seat]}`;
}

/** Names other stakes at which the strategy makes the same wrong move, at the same scores. */
function describeOtherStakes({ position, move }: SolverSlip, slips: readonly SolverSlip[]): string | undefined {
  const alike = slips.filter(
    (other) =>
      other.move === move &&
      other.position.seat === position.seat &&
      String(other.position.scores) === String(position.scores) &&
      other.position.turn.multiplier === position.turn.multiplier,
  );
  const stakes = new Set(alike.map((other) => stakeOf(other.position.turn)));
  stakes.delete(stakeOf(position.turn));
  if (stakes.size === 0) return undefined;
  const costliest = [...stakes].slice(0, MOST_STAKES_LISTED).sort((left, right) => left - right);
  return `It does the same with ${listOf(costliest, 'or')} at stake.`;
}

function playAgainstAll(criteria: Criteria, own: Playbook, all: readonly Playbook[], opponent: Playbook): Findings {
  const perfect = restorePerfect(criteria);
  const slips = slipsOf(own, { perfect, opponent, count: SLIPS_SEARCHED });
  const explainable = slips.map((slip) => ({
    slip: { ...slip, position: describeForMover(slip.position) },
    look: describeLook(slip),
    explain: () => giveAdvice(perfect, slip.position),
    describeElsewhere: () => describeOtherStakes(slip, slips),
  }));
  const winsSittingFirst = chanceBetween(own, opponent);
  const losesSittingSecond = chanceBetween(opponent, own);
  return {
    wins: all.map((other) => chanceBetween(own, other)),
    figures: { againstPerfect: (winsSittingFirst + 1 - losesSittingSecond) / 2 },
    slips: slips.slice(0, COSTLIEST_SHOWN).map(writeSlipForJson),
    weaknesses: findWeaknesses(eyesHaveIt, explainable),
  };
}

function writeNote({ seat, scores, turn }: Position, note: Int32Array): void {
  note[0] = seat;
  note[1] = scores[0];
  note[2] = scores[1];
  note[3] = turn.rollCount;
  note[4] = turn.points;
  note[5] = turn.multiplier;
}

function readNote([seat, first = 0, second = 0, rollCount = 0, points = 0, multiplier = 1]: Int32Array): string {
  return describePosition({ seat: seat as Seat, scores: [first, second], turn: { rollCount, points, multiplier } });
}

function* setUpWatch(
  flags: FlagTexts,
  rules: Rules,
  solverCache: SolverCache,
  builtIn: string = PERFECT,
): Task<WatchedGame<GameState>> {
  const target = Number(rules.target);
  const opponent = readStrategyFlag('--opponent', flags.opponent ?? 'classic');
  const bestReply = yield* loadSolution(target, opponent, PERFECT, solverCache);
  const builtInPlay = yield* loadSolution(target, opponent, builtIn as BuiltIn, solverCache);
  return {
    setup: { rules, players: [{ name: 'Computer' }, { name: YOU }] },
    title: `first to ${target}, going second against ${opponent}`,
    seat: 1,
    makeQuestion,
    chooseBuiltInMove: builtInPlay.strategy,
    advise: (state) => giveAdvice(bestReply, state),
  };
}

export const judge: Judge<Position, Playbook> = {
  chooseCriteria,
  isBuiltIn: isStrategyName,
  study: (criteria, strategy) => ({
    figures: {},
    slips: [],
    weaknesses: [],
    answers: makePlaybook(criteria, strategy),
  }),
  playAgainstAll,
  listQuestions: ({ rules }) => listQuestions(rules),
  listSample: ({ rules }) => listSample(rules),
  writeNote,
  readNote,
  setUpWatch,
};
