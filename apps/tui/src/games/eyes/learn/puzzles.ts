// Finds the puzzles. Their order decides every seeded worksheet, so it must not change.
import { type Pair, PairOfDice, seededSource } from '@boxcars/dice';
import { classic, holdAt, MAX_ROLLS, type Scores, stakeOf } from '@boxcars/eyes-have-it';
import type { Solution } from '@boxcars/eyes-have-it/solver';
import type { Puzzle } from '../../../core/contract/teacher.js';
import { makeRandomIndex } from '../../../core/learn/picking.js';
import { ratePuzzle, sortEasiestFirst } from '../../../core/learn/puzzle-rating.js';
import type { Task } from '../../../core/task.js';
import { holdOnlyToWin, lesson } from '../lesson-strategy.js';
import { explainMove } from '../reasons.js';
import { makePosition, type PuzzlePosition, writeCode } from './codes.js';

/** In a puzzle, the wrong move gives up at least this much of the chance to win. */
const CLEAR_LOSS = 0.01;
// The least that a turn can bank without holding early: five rolls of three.
const LEAST_BANKED = 15;
// The first seat may be this far past the target, so that some puzzles are a last turn.
const MOST_PAST_TARGET = 20;
// With less than this at stake, nobody is tempted to hold.
const TEMPTING_STAKE = 18;
const TURNS_TRIED = 40_000;
const TURNS_IN_A_SLICE = 50;

// For each answer within a theme, so that a theme with two answers is not won by always giving one.
const MOST_WITH_AN_ANSWER: Readonly<Record<string, number>> = {
  'keep-rolling': 600,
  'hold-to-win': 200,
  'doubled-stake': 150,
  'box-cars': 300,
  'last-turn': 150,
};

/** `weight` is how much harder a puzzle is if the strategy gets it wrong. */
const RULES_OF_THUMB = [
  { strategy: classic, weight: 400 },
  { strategy: holdAt(30), weight: 200 },
  { strategy: holdOnlyToWin, weight: 300 },
  { strategy: lesson, weight: 450 },
];

/** Undefined unless one move is clearly the better. */
function makePuzzle(given: PuzzlePosition, solution: Solution): Puzzle | undefined {
  const position = makePosition(given);
  const moves = solution.moves(position);
  const [best, other] = moves;
  if (!best || !other) return undefined;
  const loss = (best.value - other.value) / CLEAR_LOSS;
  if (loss < 1) return undefined;
  const results = RULES_OF_THUMB.map(({ strategy, weight }) => ({
    weight,
    loss: strategy(position) === best.move ? 0 : loss,
  }));
  return {
    code: writeCode(given),
    position: [...given.scores, ...Object.values(position.turn)].join(),
    theme: explainMove(position, moves).theme,
    rating: ratePuzzle(loss, results),
    answer: best.move,
    isObvious: best.move === 'roll' && stakeOf(position.turn) < TEMPTING_STAKE,
  };
}

/** Rolls one turn for the second seat, until it fails or holding is clearly best. Gives the puzzles on the way. */
function playTurn(scores: Scores, dice: PairOfDice, solution: Solution): Puzzle[] {
  const puzzles: Puzzle[] = [];
  const rolls: Pair[] = [];
  // The last roll banks by itself, and so leaves no choice.
  while (rolls.length < MAX_ROLLS - 1) {
    const roll = dice.roll(2) as Pair;
    const fails = roll[0] === roll[1] && roll[0] !== 1;
    if (fails) break;
    rolls.push(roll);
    const puzzle = makePuzzle({ scores, seat: 2, rolls }, solution);
    if (puzzle) puzzles.push(puzzle);
    if (puzzle?.answer === 'hold') break;
  }
  return puzzles;
}

/** Plays seeded turns, from scores that play can reach. */
export function* findPuzzles(solution: Solution): Task<Puzzle[]> {
  const { target } = solution.rules;
  const draw = makeRandomIndex('eyes-puzzles');
  const dice = new PairOfDice(seededSource('eyes-puzzle-rolls'));
  function drawScore(limit: number): number {
    const drawn = draw(limit);
    return drawn >= LEAST_BANKED ? drawn : 0;
  }

  const byPosition = new Map<string, Puzzle>();
  const countsByKind = new Map<string, number>();
  function keepIfWanted(puzzle: Puzzle): void {
    const kind = `${puzzle.theme} ${puzzle.answer}`;
    const count = countsByKind.get(kind) ?? 0;
    if (byPosition.has(puzzle.position) || count >= (MOST_WITH_AN_ANSWER[puzzle.theme] ?? 0)) return;
    countsByKind.set(kind, count + 1);
    byPosition.set(puzzle.position, puzzle);
  }

  for (let turn = 0; turn < TURNS_TRIED; turn++) {
    const scores: Scores = [drawScore(target + MOST_PAST_TARGET), drawScore(target)];
    for (const puzzle of playTurn(scores, dice, solution)) keepIfWanted(puzzle);
    if (turn % TURNS_IN_A_SLICE === 0) yield turn / TURNS_TRIED;
  }
  return sortEasiestFirst([...byPosition.values()]);
}
