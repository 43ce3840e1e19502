import { type Advice, type Coach, type Grade, gradeOf, isBest, type Unit } from '../contract/coach.js';
import type { Match } from '../play/match.js';

export interface Decision {
  /** The index of the state that asked, which is also the index of the move. */
  readonly step: number;
  readonly round: number;
  readonly move: string;
  readonly best: string;
  readonly cost: number;
  /** Present for a mistake. */
  readonly grade: Grade | undefined;
  /** How many moves there were to choose from. */
  readonly choices: number;
  readonly advice: Advice;
}

/** One seat's game, accounted for: start + luck - cost + gifts = result. */
export interface Review {
  readonly match: Match;
  readonly seat: number;
  readonly measure: string;
  readonly unit: Unit;
  readonly start: number;
  readonly luck: number;
  readonly cost: number;
  readonly gifts: number;
  readonly result: number;
  /** The seat's standing in each state. */
  readonly values: readonly number[];
  /** In a match whose measure is a score: the seat's share of the win in each state, or null where that is not known. */
  readonly win: readonly (number | null)[] | undefined;
  readonly decisions: readonly Decision[];
}

/** Whether a review would come at once. */
export const isReadyFor = (coach: Coach, { states }: Match): boolean =>
  states.every((state) => !coach.workFor?.(state));

export function reviewOf(match: Match, coach: Coach, seat: number): Review {
  const { game, record, states } = match;
  const values = states.map((state) => coach.value(state, seat, states.at(-1)));
  const win = coach.shares && states.map((state) => coach.shares?.(state)?.[seat] ?? null);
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
      // The coach's goal can differ from the measure. What a best move then gives up was forced by the dice.
      const wasBest = isBest(advice, move);
      const cost = wasBest ? 0 : Math.max(0, -change);
      luck += change + cost;
      const best = wasBest ? move : advice.moves[0].move;
      const grade = gradeOf(advice, move);
      decisions.push({ step, round: need.round ?? round, move, best, cost, grade, choices: need.moves.length, advice });
    }
  }
  const cost = decisions.reduce((sum, decision) => sum + decision.cost, 0);
  const [start = 0, result = 0] = [values[0], values.at(-1)];
  return {
    match,
    seat,
    measure: coach.measure,
    unit: coach.unit,
    start,
    luck,
    cost,
    gifts,
    result,
    values,
    win,
    decisions,
  };
}

export const mistakesOf = (review: Review): Decision[] => review.decisions.filter(({ grade }) => grade);
