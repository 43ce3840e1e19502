import { DEFAULT_RULES, type Rules } from './rules.js';

/** Where a match stands as a box begins. */
export interface Turn {
  readonly round: number;
  readonly seat: number;
  readonly scores: readonly number[];
}

/** The next turn or, if the match is over, the last one with the winners. */
export interface NextTurn extends Turn {
  readonly winners?: readonly number[];
}

/** What happened earlier in a match that can decide who wins. */
export interface EarlierBoxes {
  /** The seats that have played a box in this round, including the one that just ended. By default, all. */
  readonly playedThisRound?: readonly number[];
  readonly hasShutABox?: boolean;
}

/** Whether a seat has been knocked out, and plays no more boxes. */
export function isOut(match: { readonly rules: Rules; readonly scores: readonly number[] }, seat: number): boolean {
  const { ending, limit = DEFAULT_RULES.limit } = match.rules;
  const total = match.scores[seat] ?? 0;
  return ending === 'knockout' && total >= limit;
}

function isLastRound(rules: Rules, round: number, scores: readonly number[], seatsStillIn: number): boolean {
  const { ending, rounds, limit = DEFAULT_RULES.limit } = rules;
  if (ending === 'limit') return Math.max(...scores) >= limit;
  if (ending !== 'knockout') return round >= rounds;
  const isAlone = scores.length === 1;
  return isAlone ? seatsStillIn === 0 : seatsStillIn <= 1;
}

function findLowestSeats(seats: readonly number[], scores: readonly number[]): number[] {
  const lowest = Math.min(...seats.map((seat) => scores[seat] ?? 0));
  return seats.filter((seat) => scores[seat] === lowest);
}

/** The one definition of who plays next and when a match ends, for both the game and the solver. A shut box scores 0. */
export function advanceMatch(rules: Rules, turn: Turn, score: number, earlier: EarlierBoxes = {}): NextTurn {
  const { round, seat } = turn;
  const scores = turn.scores.with(seat, (turn.scores[seat] ?? 0) + score);
  const isShut = score === 0;
  if (isShut && rules.shutWins === 'yes') return { round, seat, scores, winners: [seat] };

  const allSeats = [...scores.keys()];
  const stillIn = allSeats.filter((each) => !isOut({ rules, scores }, each));
  const nextSeat = stillIn.find((each) => each > seat);
  if (nextSeat !== undefined) return { round, seat: nextSeat, scores };
  if (!isLastRound(rules, round, scores, stillIn.length)) return { round: round + 1, seat: stillIn[0] ?? 0, scores };

  if (allSeats.length === 1) {
    const hasWon = isShut || earlier.hasShutABox;
    return { round, seat, scores, winners: hasWon ? [0] : [] };
  }
  // When the last seats all go out in one round, the win is between them.
  const lastToGoOut = earlier.playedThisRound ?? allSeats;
  const rivals = stillIn.length > 0 ? stillIn : lastToGoOut;
  return { round, seat, scores, winners: findLowestSeats(rivals, scores) };
}
