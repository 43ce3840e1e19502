import { showValue } from '../checks.js';
import { type Move, stakeOf, type Turn } from '../scoring.js';
import type { Position, Rules, Scores, Seat, StrategyWithMoves } from '../two-seats/types.js';
import { shuffleIndexes } from './shuffle.js';
import { OPEN_NODES, TURNS } from './turn-graph.js';
import type { Holds } from './turn-values.js';

/** Writes a whole turn's answers into `holds`. Gives false if it cannot, and the strategy must be asked. */
type TurnFiller = (rules: Rules, seat: Seat, scores: Scores, holds: Holds) => boolean;

/** A solution's own strategy knows whole turns at once, which is much faster than asking it about each node. */
export const turnFillers = new WeakMap<StrategyWithMoves, TurnFiller>();

/** Node 0 is the first roll, which is no choice. */
const CHOICES_IN_A_TURN = OPEN_NODES - 1;
const MOST_SAMPLED_POSITIONS = 200_000;
/** The first turns are always in the sample, since a strategy that remembers had the least to remember then. */
const FIRST_TURNS = 150;
const MOST_LATER_TURNS = Math.floor(MOST_SAMPLED_POSITIONS / CHOICES_IN_A_TURN) - FIRST_TURNS;

interface AnsweredTurn {
  readonly seat: Seat;
  readonly scores: Scores;
  readonly holds: Holds;
}

function describePosition({ scores, seat, turn }: Position): string {
  return `at ${scores.join('-')} in seat ${seat} with ${stakeOf(turn)} at stake after roll ${turn.rollCount}`;
}

/** Asks a strategy how it plays each turn. No figure is exact if its answers change, so it is refused if they do. */
export class Questioner {
  readonly #strategy: StrategyWithMoves;
  readonly #rules: Rules;
  readonly #firstTurns: AnsweredTurn[] = [];
  /** One in every `#gap` of the turns after those. The gap doubles whenever the list is full. */
  #laterTurns: AnsweredTurn[] = [];
  #gap = 1;
  #laterTurnsAsked = 0;

  constructor(strategy: StrategyWithMoves, rules: Rules) {
    this.#strategy = strategy;
    this.#rules = rules;
  }

  /** Asks about every node of a turn, twice. */
  askTwice(seat: Seat, scores: Scores): Holds {
    const holds = new Uint8Array(OPEN_NODES);
    this.ask(seat, scores, holds);
    this.checkTurn(seat, scores, holds);
    return holds;
  }

  /** Asks about every node of a turn, and writes the answers into `holds`. */
  ask(seat: Seat, scores: Scores, holds: Holds): void {
    const rules = this.#rules;
    const isFilled = turnFillers.get(this.#strategy)?.(rules, seat, scores, holds);
    if (isFilled) return;
    for (let node = 1; node < OPEN_NODES; node++) {
      const turn = TURNS[node]!;
      const move = this.#askNode(seat, scores, turn);
      if (move !== 'hold' && move !== 'roll') {
        const cause = `A strategy answers roll or hold, not ${showValue(move)}.`;
        throw new TypeError(`${cause} That was ${describePosition({ rules, scores, seat, turn })}.`, { cause });
      }
      holds[node] = move === 'hold' ? 1 : 0;
    }
    this.#addToSample(seat, scores, holds);
  }

  /** Asks about a turn again, in the same order. This catches a strategy that answers at random. */
  checkTurn(seat: Seat, scores: Scores, holds: Holds): void {
    for (let node = 1; node < OPEN_NODES; node++) this.#checkNode(seat, scores, holds, node);
  }

  /** Asks about a sample of the positions again, in a mixed order. This catches a strategy that remembers. */
  checkSample(): void {
    const sample = [...this.#firstTurns, ...this.#laterTurns];
    for (const index of shuffleIndexes(sample.length * CHOICES_IN_A_TURN)) {
      const { seat, scores, holds } = sample[Math.floor(index / CHOICES_IN_A_TURN)]!;
      this.#checkNode(seat, scores, holds, 1 + (index % CHOICES_IN_A_TURN));
    }
  }

  /**
   * A position is read-only, but reading a frozen array is slow. So the strategy gets its own copy of the scores, and is
   * asked again with frozen ones only if it changes that.
   */
  #askNode(seat: Seat, scores: Scores, turn: Turn): Move {
    const strategy = this.#strategy;
    const rules = this.#rules;
    const copy: Scores = [scores[0], scores[1]];
    const move = strategy({ rules, scores: copy, seat, turn }, ['roll', 'hold']);
    const isUnchanged = copy.length === scores.length && copy[0] === scores[0] && copy[1] === scores[1];
    if (isUnchanged) return move;
    return strategy({ rules, scores: Object.freeze([scores[0], scores[1]]), seat, turn }, ['roll', 'hold']);
  }

  #checkNode(seat: Seat, scores: Scores, holds: Holds, node: number): void {
    const rules = this.#rules;
    const turn = TURNS[node]!;
    const firstAnswer = holds[node] ? 'hold' : 'roll';
    if (this.#askNode(seat, scores, turn) === firstAnswer) return;
    const cause =
      'A strategy must always give the same answer to the same position. This one remembers earlier calls, or answers at random.';
    throw new RangeError(`${cause} That was ${describePosition({ rules, scores, seat, turn })}.`, { cause });
  }

  #addToSample(seat: Seat, scores: Scores, holds: Holds): void {
    if (this.#firstTurns.length < FIRST_TURNS) {
      this.#firstTurns.push({ seat, scores, holds: holds.slice() });
      return;
    }
    if (this.#laterTurnsAsked % this.#gap === 0) this.#laterTurns.push({ seat, scores, holds: holds.slice() });
    this.#laterTurnsAsked += 1;
    if (this.#laterTurns.length > MOST_LATER_TURNS) {
      this.#laterTurns = this.#laterTurns.filter((_, index) => index % 2 === 0);
      this.#gap *= 2;
    }
  }
}
