import type { Rules } from '../rules.js';
import type { Turn } from '../turns.js';
import type { BoxGraph } from './box-graph.js';

/** All that bears on the shares as a box begins. Many turns have the same one. */
export interface Situation {
  readonly key: string;
  /** For each seat, where its share is kept. Seats that fare alike have one place, and one with no hope has -1. */
  readonly places: readonly number[];
}

const boxesLeft = ({ rounds }: Rules, { round, seat }: Turn, of: number): number => rounds - round + Number(of >= seat);

/** `worst` is the highest score that a box can make. */
export function situationOf(rules: Rules, turn: Turn, worst: number): Situation {
  const { round, seat, scores } = turn;
  if (scores.length === 2) {
    // Only the difference matters, and past what the boxes left can make up, not even that.
    const [lowest, highest] = [-worst * boxesLeft(rules, turn, 0) - 1, worst * boxesLeft(rules, turn, 1) + 1];
    return { key: `${round} ${seat} ${Math.max(lowest, Math.min(highest, scores[0]! - scores[1]!))}`, places: [0, 1] };
  }
  // In the last round: the best total so far, how many hold it, and how far from it the rest begin.
  const best = seat === 0 ? Math.max(...scores) : Math.min(...scores.slice(0, seat));
  const places = scores.map((total, each) => (each >= seat ? each : total === best ? 0 : -1));
  const holders = seat === 0 ? 0 : places.filter((place) => place === 0).length;
  return { key: `${holders} ${scores.slice(seat).map((total) => Math.min(1, total - best))}`, places };
}

/** At most how many situations can follow from a turn. `ways` is how many scores a box can make. */
function situationsFrom(rules: Rules, turn: Turn, worst: number, ways: number): number {
  const seats = turn.scores.length;
  const boxes = seats * (rules.rounds - turn.round + 1) - turn.seat;
  let count = 0;
  for (let played = 0; played < boxes; played++) {
    const forTwo = Math.min(ways ** played, worst * played + 1, worst * (boxes - played) + 3);
    // A new best total is within one box of where its holder began.
    count += seats === 2 ? forTwo : played === 0 ? 1 : Math.min(ways * played, worst + 2) * played;
  }
  return count;
}

// About five seconds on a two-core virtual machine.
const MOST_STEPS = 420e6;
// Looking up where a score leads takes about as long as this many steps through the box.
const STEPS_A_SCORE = 70;

/** The most situations that solving from a turn can take, or else a sentence on why it has no exact answer. */
export function sizeOf(rules: Rules, graph: BoxGraph, ways: number, turn: Turn): number | string {
  const seats = turn.scores.length;
  if (seats < 2) return 'A share of the win needs two seats or more.';
  if (rules.ending !== 'rounds') return 'The share of the win is solved only for a fixed number of rounds.';
  if (seats > 2 && turn.round < rules.rounds)
    return 'With three seats or more, the share of the win is solved only in the last round.';
  const situations = situationsFrom(rules, turn, graph.scores[graph.size - 1]!, ways);
  const steps = (graph.starts.length + graph.next.length) * (seats === 2 ? 1 : 2) + STEPS_A_SCORE * ways * (seats / 2);
  return situations * steps <= MOST_STEPS ? situations : 'The share of the win is too much work to solve from here.';
}
