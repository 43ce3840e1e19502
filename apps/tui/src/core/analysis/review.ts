import { type Advice, type Coach, type Grade, gradeOf, isBest, type Unit } from '../contract/coach.js';
import { themeOf } from '../contract/game.js';
import { groupedBy, sumOf } from '../lists.js';
import type { Match } from '../records/match.js';
import { seatsOfPeople } from '../records/people.js';
import type { Task } from '../task.js';
import type { Costs } from './accuracy.js';
import { partingsFrom, playPar } from './par.js';

export interface Decision extends Costs {
  /** The index of the state that asked, which is also the index of the move. */
  readonly step: number;
  readonly round: number;
  readonly move: string;
  readonly best: string;
  /** What par plays, if this is where the person parted from it. */
  readonly parMove: string | undefined;
  /** Present for a mistake. */
  readonly grade: Grade | undefined;
  /** How many moves there were to choose from. */
  readonly choices: number;
  readonly advice: Advice;
}

/** One seat's game, accounted for: start + luck - cost + gifts = result. */
export interface Review extends Costs {
  readonly match: Match;
  readonly par: Match | null;
  readonly seat: number;
  readonly measure: string;
  readonly unit: Unit;
  readonly start: number;
  readonly luck: number;
  readonly gifts: number;
  readonly result: number;
  /** The seat's standing in each state. */
  readonly values: readonly number[];
  /** In a match whose measure is a score: the seat's share of the win in each state, or null where that is not known. */
  readonly win: readonly (number | null)[] | undefined;
  readonly decisions: readonly Decision[];
}

export function reviewOf(match: Match, coach: Coach, seat: number, par: Match | null = null): Review {
  const { game, record, states } = match;
  const values = states.map((state) => coach.value(state, seat, states.at(-1)));
  const win = coach.shares && states.map((state) => coach.shares?.(state)?.[seat] ?? null);
  const partings = par && partingsFrom(par, match);
  const decisions: Decision[] = [];
  let luck = 0;
  let gifts = 0;
  let round = 1;
  for (const [step, move] of record.moves.entries()) {
    const need = game.next(states[step]);
    const change = (values[step + 1] as number) - (values[step] as number);
    if (need.type === 'roll') round = need.round;
    if (need.type !== 'choice' || (need.seat !== seat && record.players[need.seat]?.computer)) {
      // A computer's play is already counted in the values, so its choices change nothing but rounding.
      luck += change;
    } else if (need.seat !== seat) {
      gifts += change;
    } else {
      const advice = coach.advise(states[step], move);
      function costOf(each: string): number {
        // The coach's goal can differ from the measure. What a best move then gives up was forced by the dice.
        const next = isBest(advice, each) ? undefined : game.apply(states[step], each);
        return next?.ok ? Math.max(0, (values[step] as number) - coach.value(next.state, seat, states.at(-1))) : 0;
      }
      const costs = need.moves.map(costOf);
      const cost = costs[need.moves.indexOf(move)] ?? 0;
      luck += change + cost;
      decisions.push({
        step,
        round: need.round ?? round,
        move,
        best: isBest(advice, move) ? move : advice.moves[0].move,
        cost,
        blindCost: sumOf(costs) / costs.length,
        parMove: partings?.get(step),
        grade: gradeOf(advice, move),
        choices: need.moves.length,
        advice,
      });
    }
  }
  const [start = 0, result = 0] = [values[0], values.at(-1)];
  return {
    match,
    par,
    seat,
    measure: coach.measure,
    unit: coach.unit,
    start,
    luck,
    cost: sumOf(decisions, ({ cost }) => cost),
    blindCost: sumOf(decisions, ({ blindCost }) => blindCost),
    gifts,
    result,
    values,
    win,
    decisions,
  };
}

export const mistakesOf = (review: Review): Decision[] => review.decisions.filter(({ grade }) => grade);

/** The decisions that had more than one move. */
export const choicesOf = ({ decisions }: Review): Decision[] => decisions.filter(({ choices }) => choices > 1);

/** The choices at which some move was worse than another. */
export const realChoicesOf = ({ decisions }: Review): Decision[] =>
  decisions.filter(({ advice }) => advice.moves.some(({ move }) => !isBest(advice, move)));

/** Every person's review, in seat order. It yields only if the coach has work to do first. */
export function* reviewEveryone(match: Match, coach: Coach): Task<Review[]> {
  for (const state of match.states) yield* coach.workFor?.(state) ?? [];
  const par = yield* playPar(match, coach);
  return seatsOfPeople(match.record).map((seat) => reviewOf(match, coach, seat, par));
}

/** Mistakes of one kind, the costliest first. The kinds come in the order in which they were first made. */
export function mistakesByKind(review: Review): [Decision, ...Decision[]][] {
  function kindOf(mistake: Decision): unknown {
    const theme = themeOf(review.match.game, mistake.advice.theme);
    return !theme || theme.isLeftOver ? mistake : `${theme.name} ${theme.cutsBothWays ? mistake.move : ''}`;
  }
  return groupedBy(mistakesOf(review), kindOf).map((alike) => alike.sort((left, right) => right.cost - left.cost));
}
