import { type Pair, PairOfDice, seededSource } from '@boxcars/dice';
import { classic, holdAt, MAX_ROLLS, type Move, type Strategy } from '@boxcars/eyes-have-it';
import type { Solution } from '@boxcars/eyes-have-it/solver';
import type { Puzzle } from '../../../core/contract/teacher.js';
import { randomIndexFrom } from '../../../core/learn/picking.js';
import { easiestFirst, puzzleRating } from '../../../core/learn/puzzle-rating.js';
import type { Task } from '../../../core/task.js';
import { holdOnlyToWin, lesson } from '../lesson-strategy.js';
import { reasonFor } from '../reasons.js';
import { codeOf, type PuzzlePosition, positionOf } from './codes.js';

/** The other move gives up at least this much of the chance to win. */
const CLEAR_LOSS = 0.01;
// The least that a turn can bank without holding early: five rolls of three.
const LEAST_BANKED = 15;
const TURNS_TRIED = 40_000;
// For each answer within a theme, so that a theme with two answers is not won by always giving one.
const MOST_WITH_AN_ANSWER: Readonly<Record<string, number>> = {
  'keep-rolling': 600,
  'hold-to-win': 200,
  'doubled-stake': 150,
  'box-cars': 300,
  'last-turn': 150,
};

/** Each with how much harder a puzzle is for defeating it. */
const RULES_OF_THUMB: readonly (readonly [Strategy, number])[] = [
  [classic, 400],
  [holdAt(30), 200],
  [holdOnlyToWin, 300],
  [lesson, 450],
];

function puzzleAt(given: PuzzlePosition, solution: Solution): { puzzle?: Puzzle; best: Move; goesOn: boolean } {
  const position = positionOf(given);
  const [best, other] = solution.moves(position);
  const [move = 'roll', loss] = [best?.move, ((best?.value ?? 0) - (other?.value ?? 0)) / CLEAR_LOSS];
  if (loss < 1) return { best: move, goesOn: true };
  const trials = RULES_OF_THUMB.map(([strategy, weight]) => ({ weight, loss: strategy(position) === move ? 0 : loss }));
  const theme = reasonFor(position, move).theme ?? '';
  return {
    puzzle: {
      code: codeOf(given),
      position: [given.scores, Object.values(position.turn)].join(),
      theme,
      rating: puzzleRating(loss, trials),
    },
    best: move,
    goesOn: move === 'roll',
  };
}

/** Plays seeded turns for the second seat, from scores that play can reach, for as long as rolling on is sensible. */
export function* findPuzzles(solution: Solution): Task<Puzzle[]> {
  const [draw, dice] = [randomIndexFrom('eyes-puzzles'), new PairOfDice(seededSource('eyes-puzzle-rolls'))];
  const scoreUnder = (limit: number): number => [draw(limit)].find((score) => score >= LEAST_BANKED) ?? 0;
  const { target } = solution.rules;
  const kinds = new Map<string, number>();
  const puzzles = new Map<string, Puzzle>();
  for (let turn = 0; turn < TURNS_TRIED; turn++) {
    const scores = [scoreUnder(target + 20), scoreUnder(target)] as const;
    const rolls: Pair[] = [];
    for (let goesOn = true; goesOn && rolls.length < MAX_ROLLS - 1; ) {
      const roll = dice.roll(2) as Pair;
      if (roll[0] === roll[1] && roll[0] !== 1) break;
      rolls.push(roll);
      const found = puzzleAt({ scores, seat: 2, rolls }, solution);
      const { puzzle } = found;
      const kind = `${puzzle?.theme} ${found.best}`;
      const count = kinds.get(kind) ?? 0;
      if (puzzle && !puzzles.has(puzzle.position) && count < (MOST_WITH_AN_ANSWER[puzzle.theme] ?? 0)) {
        kinds.set(kind, count + 1);
        puzzles.set(puzzle.position, puzzle);
      }
      ({ goesOn } = found);
    }
    if (turn % 50 === 0) yield turn / TURNS_TRIED;
  }
  return easiestFirst([...puzzles.values()]);
}
