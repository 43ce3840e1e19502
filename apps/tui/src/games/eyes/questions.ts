// Positions of Eyes Have It, as strategies are asked about them.
import { type Position, type Rules, resolveRules, stakeOf, type Turn } from '@boxcars/eyes-have-it';
import { outlinePositions, type Playbook, playbookFromHolds } from '@boxcars/eyes-have-it/solver';
import type { ModuleQuestion, Questionnaire, StrategyQuestion } from '../../core/contract/judge.js';
import { range } from '../../core/lists.js';
import { counted } from '../../text/phrases.js';
import { writeEveryPair } from './bulk-lines.js';

const MOVES = ['roll', 'hold'];

/** What stays the same all through a turn. */
type TurnStart = Pick<Position, 'scores' | 'seat'>;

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
function writeLineStart(rules: Rules, { scores, seat }: TurnStart): string {
  return `${rules.target} ${scores[seat]} ${scores[1 - seat]} ${seat} `;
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
    line: writeLineStart(rules, position) + writeLineEnd(turn),
    description: describeForMover(position),
  };
}

const SAMPLE_SIZE = 6000;
/** A prime, so that stepping by it meets every turn. */
const TURN_STEP = 101;

/** Starts that are spread evenly over the game, each with another turn. */
export function listSample(given: Partial<Rules>): ModuleQuestion<Position>[] {
  const rules = resolveRules(given);
  const { starts, turns } = outlinePositions(rules);
  return range(0, SAMPLE_SIZE - 1).map((index) => {
    const { seat, scores } = starts[Math.floor((index * starts.length) / SAMPLE_SIZE)] as TurnStart;
    const turn = turns[(index * TURN_STEP) % turns.length] as Turn;
    return { position: { rules, scores, seat, turn }, moves: MOVES };
  });
}

/** There are 14 million positions at the usual target, so they are never all held. Each is a start and a turn. */
export function listQuestions(given: Partial<Rules>): Questionnaire<Playbook> {
  const rules = resolveRules(given);
  const { starts, turns } = outlinePositions(rules);
  const lineStarts = starts.map((start) => writeLineStart(rules, start));
  const lineEnds = turns.map(writeLineEnd);
  const findStart = (number: number): number => Math.floor(number / turns.length);

  return {
    count: starts.length * turns.length,
    writeLine: (number) => `${lineStarts[findStart(number)]}${lineEnds[number % turns.length]}`,
    writeInBulk: () => writeEveryPair(lineStarts, lineEnds),
    listMoves: () => MOVES,
    describe(number) {
      const start = starts[findStart(number)] as TurnStart;
      return describePosition({ ...start, turn: turns[number % turns.length] as Turn });
    },
    study: (places) => ({ figures: {}, slips: [], weaknesses: [], answers: playbookFromHolds(places, rules) }),
  };
}
