import { DEFAULT_RULES, type Rules } from './rules.js';

/** Where a match stands as a box begins. */
export interface Turn {
  readonly round: number;
  readonly seat: number;
  readonly scores: readonly number[];
}

/** Whether a seat has been knocked out, and plays no more boxes. */
export function isOut(
  { rules, scores }: { readonly rules: Rules; readonly scores: readonly number[] },
  seat: number,
): boolean {
  return rules.ending === 'knockout' && (scores[seat] ?? 0) >= (rules.limit ?? DEFAULT_RULES.limit);
}

function isLastRound(rules: Rules, round: number, scores: readonly number[], stillIn: number): boolean {
  if (rules.ending === 'knockout') return stillIn < Math.min(2, scores.length);
  return rules.ending === 'limit' ? Math.max(...scores) >= (rules.limit ?? DEFAULT_RULES.limit) : round >= rules.rounds;
}

/** What has gone before, as far as it bears on who wins. */
export interface Past {
  /** The seats that have played a box in this round, the one that just ended included. By default, all. */
  readonly playedThisRound?: readonly number[];
  readonly hasShutABox?: boolean;
}

/** The one definition of who plays next and when a match ends, for the game and the solver alike. A shut box scores 0. */
export function afterBox(
  rules: Rules,
  turn: Turn,
  score: number,
  past: Past = {},
): Turn & { readonly winners?: readonly number[] } {
  const { round, seat } = turn;
  const scores = turn.scores.with(seat, (turn.scores[seat] ?? 0) + score);
  if (score === 0 && rules.shutWins === 'yes') return { round, seat, scores, winners: [seat] };
  const stillIn = [...scores.keys()].filter((each) => !isOut({ rules, scores }, each));
  const next = stillIn.find((each) => each > seat);
  if (next !== undefined) return { round, seat: next, scores };
  if (!isLastRound(rules, round, scores, stillIn.length)) return { round: round + 1, seat: stillIn[0] ?? 0, scores };
  if (scores.length === 1) return { round, seat, scores, winners: score === 0 || past.hasShutABox ? [0] : [] };
  const rivals = stillIn.length > 0 ? stillIn : (past.playedThisRound ?? [...scores.keys()]);
  const lowest = Math.min(...rivals.map((each) => scores[each] ?? 0));
  return { round, seat, scores, winners: rivals.filter((each) => scores[each] === lowest) };
}
