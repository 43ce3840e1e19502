import type { Rules } from '../rules.js';
import type { Turn } from '../turns.js';
import type { BoxGraph } from './box-graph.js';

/** The place of a seat that can no longer win. */
export const NO_HOPE = -1;

/** Everything that decides the shares of the win as a box begins. Many turns have the same one, and are solved once. */
export interface Situation {
  readonly key: string;
  /** For each seat, where its share is kept among the situation's shares. Seats that are sure to share have one place. */
  readonly places: readonly number[];
}

function countBoxesLeft(rules: Rules, turn: Turn, seat: number): number {
  const laterRounds = rules.rounds - turn.round;
  const playsInThisRound = seat >= turn.seat;
  return playsInThisRound ? laterRounds + 1 : laterRounds;
}

/** Only the difference between the totals matters. Differences too large to make up are all the same. */
function findSituationOfTwo(rules: Rules, turn: Turn, worstScore: number): Situation {
  const { round, seat, scores } = turn;
  const firstIsSure = -worstScore * countBoxesLeft(rules, turn, 0) - 1;
  const secondIsSure = worstScore * countBoxesLeft(rules, turn, 1) + 1;
  const difference = Math.max(firstIsSure, Math.min(secondIsSure, scores[0]! - scores[1]!));
  return { key: `${round} ${seat} ${difference}`, places: [0, 1] };
}

/** In the last round, what matters is how many hold the best total so far, and how far from it the others begin. */
function findSituationOfMany({ seat, scores }: Turn): Situation {
  const finished = scores.slice(0, seat);
  const toPlay = scores.slice(seat);
  // Before anyone has finished, the highest total is used, since no seat is behind it.
  const best = finished.length > 0 ? Math.min(...finished) : Math.max(...toPlay);
  const holders = finished.filter((total) => total === best).length;
  // A seat that begins behind the best total has lost, however far behind it is.
  const gaps = toPlay.map((total) => Math.min(1, total - best));
  const places = scores.map((total, each) => {
    if (each >= seat) return each;
    return total === best ? 0 : NO_HOPE;
  });
  return { key: `${holders} ${gaps}`, places };
}

/** `worstScore` is the highest score that one box can make. */
export function findSituation(rules: Rules, turn: Turn, worstScore: number): Situation {
  return turn.scores.length === 2 ? findSituationOfTwo(rules, turn, worstScore) : findSituationOfMany(turn);
}

/** At most how many situations can follow from a turn. `scoreCount` is how many different scores one box can make. */
export function countSituations(rules: Rules, graph: BoxGraph, scoreCount: number, turn: Turn): number {
  const worstScore = graph.scores[graph.fullBox]!;
  const seats = turn.scores.length;
  const boxesLeft = seats * (rules.rounds - turn.round + 1) - turn.seat;
  // The turn itself, and then those after each number of boxes.
  let count = 1;
  for (let played = 1; played < boxesLeft; played++) {
    if (seats === 2) {
      const waysToScore = scoreCount ** played;
      const differencesInReach = worstScore * played + 1;
      // Besides those that can be made up, there is the tie and a sure win for each seat.
      const differencesThatMatter = worstScore * (boxesLeft - played) + 3;
      count += Math.min(waysToScore, differencesInReach, differencesThatMatter);
    } else {
      // A new best total is within one box of where its holder began, and any of those who played may hold it.
      const bestTotals = Math.min(scoreCount * played, worstScore + 2);
      count += bestTotals * played;
    }
  }
  return count;
}

// About five seconds on a two-core virtual machine.
const MOST_STEPS = 420e6;
// Looking up where a score leads takes about as long as this many steps through the box.
const STEPS_FOR_A_SCORE = 70;

/** A sentence on why a turn has no exact answer, or undefined if it has one. */
export function explainUnsolved(rules: Rules, graph: BoxGraph, scoreCount: number, turn: Turn): string | undefined {
  const seats = turn.scores.length;
  if (seats < 2) return 'A share of the win needs two seats or more.';
  if (rules.ending !== 'rounds') return 'The share of the win is solved only for a fixed number of rounds.';
  if (seats > 2 && turn.round < rules.rounds) {
    return 'With three seats or more, the share of the win is solved only in the last round.';
  }
  // With more than two seats, a second pass finds the shares of those who are not playing the box.
  const passes = seats === 2 ? 1 : 2;
  const stepsForABox = graph.steps * passes + STEPS_FOR_A_SCORE * scoreCount * (seats / 2);
  const steps = countSituations(rules, graph, scoreCount, turn) * stepsForABox;
  return steps > MOST_STEPS ? 'The share of the win is too much work to solve from here.' : undefined;
}
