// Positions of Eyes Have It, as strategies are asked about them.
import { MAX_ROLLS, type Position, type Rules, stakeOf, type Turn } from '@boxcars/eyes-have-it';
import { playbookOf } from '@boxcars/eyes-have-it/solver';
import type { Questionnaire, StrategyQuestion } from '../../core/contract/judge.js';
import { counted } from '../../text/phrases.js';

const MOVES = ['roll', 'hold'];

/** What stays the same all through a turn. */
type TurnStart = Omit<Position, 'turn'>;

export function describeTurn(turn: Turn): string {
  const doubling = turn.multiplier === 1 ? '' : ` (×${turn.multiplier})`;
  return `${stakeOf(turn)}${doubling} at stake after ${counted(turn.rollCount, 'roll')}`;
}

/** From the mover's side, as the coach sees it. */
export function describeForMover({ seat, scores, turn }: Position): string {
  return `${scores[seat]} to their ${scores[1 - seat]}, going ${seat === 0 ? 'first' : 'second'}, ${describeTurn(turn)}`;
}

/** With the first seat's score first, as a module gets the scores. */
export function describePosition({ seat, scores, turn }: Omit<Position, 'rules'>): string {
  return `${seat === 0 ? 'first' : 'second'} seat at ${scores.join('-')}, ${describeTurn(turn)}`;
}

/** A line starts with the target, the mover's score, the other score and the mover's seat. */
function writeLineStart({ rules, scores, seat }: TurnStart): string {
  return [rules.target, scores[seat], scores[1 - seat], seat, ''].join(' ');
}

/** It ends with the rolls made this turn, the turn's points and its multiplier. */
function writeLineEnd({ rollCount, points, multiplier }: Turn): string {
  return [rollCount, points, multiplier].join(' ');
}

/** Leaves out all else that a game's state has, since `compare` does not give that to a strategy. */
export function makeQuestion({ rules, scores, seat, turn }: Position): StrategyQuestion<Position> {
  const position = { rules, scores, seat, turn };
  return {
    position,
    moves: MOVES,
    spellings: MOVES,
    line: writeLineStart(position) + writeLineEnd(turn),
    description: describeForMover(position),
  };
}

// Keys are small whole numbers, so that millions of them can be looked up quickly. Each limit is more than the game
// can reach.
const SCORE_LIMIT = 1024;
const POINTS_LIMIT = 64;
const MULTIPLIER_LIMIT = 32;

function makeStartKey({ seat, scores }: TurnStart): number {
  return (seat * SCORE_LIMIT + scores[0]) * SCORE_LIMIT + scores[1];
}

function makeTurnKey({ rollCount, points, multiplier }: Turn): number {
  return (rollCount * MULTIPLIER_LIMIT + multiplier) * POINTS_LIMIT + points;
}

/** Gives each different item a number, from 0, in the order in which they are added. */
class Numbering<Item> {
  readonly items: Item[] = [];
  readonly #numberByKey: Int32Array;

  constructor(keyLimit: number) {
    this.#numberByKey = new Int32Array(keyLimit).fill(-1);
  }

  add(key: number, item: Item): void {
    if (this.find(key) !== -1) return;
    this.#numberByKey[key] = this.items.length;
    this.items.push(item);
  }

  find(key: number): number {
    return this.#numberByKey[key] as number;
  }
}

/** There are 14 million positions at the usual target, so they are never all held. Each is a start and a turn. */
export function listQuestions(rules: Partial<Rules>): Questionnaire<Position> {
  const starts = new Numbering<TurnStart>(2 * SCORE_LIMIT * SCORE_LIMIT);
  const turns = new Numbering<Turn>(MAX_ROLLS * MULTIPLIER_LIMIT * POINTS_LIMIT);
  // Noting what the solver asks is several times faster than `listPositions`.
  playbookOf((position) => {
    starts.add(makeStartKey(position), position);
    turns.add(makeTurnKey(position.turn), position.turn);
    return 'roll';
  }, rules);

  const turnCount = turns.items.length;
  const lineStarts = starts.items.map(writeLineStart);
  const lineEnds = turns.items.map(writeLineEnd);
  return {
    count: starts.items.length * turnCount,
    writeLine: (number) => `${lineStarts[Math.floor(number / turnCount)]}${lineEnds[number % turnCount]}`,
    listMoves: () => MOVES,
    describe(number) {
      const start = starts.items[Math.floor(number / turnCount)] as TurnStart;
      const turn = turns.items[number % turnCount] as Turn;
      return describePosition({ ...start, turn });
    },
    findNumber: (position) => starts.find(makeStartKey(position)) * turnCount + turns.find(makeTurnKey(position.turn)),
  };
}
