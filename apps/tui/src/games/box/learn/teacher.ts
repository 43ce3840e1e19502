import { totalOf } from '@boxcars/dice';
import {
  applyRoll,
  createPosition,
  DEFAULT_RULES,
  highest,
  newGame,
  type Strategy,
  standingTiles,
} from '@boxcars/shut-the-box';
import { listPositions, solve } from '@boxcars/shut-the-box/solver';
import type { Question, Teacher } from '../../../core/contract/teacher.js';
import { createSetup } from '../../../core/settings/setup.js';
import { atOnce, lazily } from '../../../core/task.js';
import { percent, points } from '../../../text/phrases.js';
import { giveAdvice } from '../coach/coach.js';
import { shutTheBox } from '../game.js';
import { ONE_DIE_TEXT } from '../house-rules.js';
import {
  findDecidingStep,
  LOW_SCORE_STEPS,
  lesson,
  low,
  type Option,
  type RuleStep,
  rankOptions,
  SHUT_STEPS,
} from '../lesson-strategy.js';
import { type BoxState, spellMove } from '../state.js';
import { type PuzzlePosition, parseCode, readPosition, solveForGoal, writeCode } from './codes.js';
import { LESSONS, LOW_SCORE, TO_SHUT } from './lessons.js';
import { findPuzzles } from './puzzles.js';

function describeLowScoreRule(): string {
  const score = (strategy: Strategy): string => points(solve({ strategy, goal: 'sum' }).value(newGame()));
  const perfect = points(solveForGoal('sum').value(newGame()));
  return `These tips score ${score(low)} points a box on average. Always flipping the highest tile scores ${score(highest)}, and perfect play ${perfect}.`;
}

function describeShutRule(): string {
  const chance = (strategy: Strategy): string => percent(solve({ strategy }).value(newGame()), 2);
  const perfect = percent(solveForGoal('shut').value(newGame()), 2);
  return `These tips shut ${chance(lesson)} of boxes. The tips for a low score shut ${chance(low)}, and perfect play ${perfect}.`;
}

function poseQuestion(code: string): Question<BoxState> {
  const position = readPosition(code);
  const { up, goal } = parseCode(code);
  // The board shows a whole state, which only the rules can make.
  const step = position.roll && applyRoll(createPosition({ standing: up }), position.roll);
  if (!step?.ok) throw new RangeError('This roll cannot be made here.');
  return {
    setup: createSetup(shutTheBox),
    state: step.state,
    advise: (played) => giveAdvice(solveForGoal(goal), position, played),
  };
}

const chooseSteps = (code: string): readonly RuleStep[] =>
  parseCode(code).goal === 'shut' ? SHUT_STEPS : LOW_SCORE_STEPS;

/**
 * The rule's move and the one to set against it: the move played or, if that was right, the move that would tempt someone
 * who has done the earlier lessons. That is the one for a low score, or else the last to be ruled out.
 */
function findRivals(code: string, played?: string): [Option, Option] | undefined {
  const position = readPosition(code);
  const [chosen, ...others] = rankOptions(chooseSteps(code), position);
  const findOther = (move: string | undefined): Option | undefined =>
    others.find(({ flip }) => spellMove(flip) === move);
  const rival = findOther(played) ?? findOther(spellMove(low(position))) ?? others[0];
  return chosen && rival && [chosen, rival];
}

function explainByRule(code: string, played: string | undefined): string | undefined {
  const rivals = findRivals(code, played);
  return rivals && findDecidingStep(chooseSteps(code), ...rivals)?.explain(...rivals);
}

/** The second best move must give up this share of the best one's value, so that the answer is no matter of taste. */
const CLEAR_LEAD = 0.02;

/** The step of the rule that decides a position. Undefined unless the rule's move is clearly the best there. */
function findIdea(code: string): RuleStep | undefined {
  const rivals = findRivals(code);
  const [best, second] = solveForGoal(parseCode(code).goal).moves(readPosition(code));
  if (!rivals || !best || !second || spellMove(best.move) !== spellMove(rivals[0].flip)) return undefined;
  const isClear = Math.abs(best.value - second.value) >= CLEAR_LEAD * best.value;
  return isClear ? findDecidingStep(chooseSteps(code), ...rivals) : undefined;
}

function sharesIdea(code: string, other: string): boolean {
  const rivals = findRivals(code);
  const idea = rivals && findDecidingStep(chooseSteps(code), ...rivals);
  return findIdea(other) === idea;
}

/** Each row of tiles with each total that allows a flip, once however the faces make it. */
const listEveryRoll = lazily(() => {
  const rolls = new Map<string, Omit<PuzzlePosition, 'goal'>>();
  for (const { tiles, roll } of listPositions()) {
    if (!roll) continue;
    const up = standingTiles(tiles);
    const total = totalOf(roll);
    rolls.set(`${up}:${total}`, { up, roll: total });
  }
  return [...rolls.values()];
});

function listOthers(code: string): string[] {
  const { up, goal } = parseCode(code);
  const measureGap = (tiles: readonly number[]): number => Math.abs(tiles.length - up.length);
  const nearestFirst = listEveryRoll().toSorted((left, right) => measureGap(left.up) - measureGap(right.up));
  return nearestFirst.map((other) => writeCode({ ...other, goal })).filter((other) => other !== code);
}

export const teacher: Teacher<BoxState> = {
  lessons: LESSONS,
  rules: [
    { part: LOW_SCORE, steps: LOW_SCORE_STEPS.map(({ sentence }) => sentence) },
    { part: TO_SHUT, steps: SHUT_STEPS.map(({ sentence }) => sentence) },
  ],
  howToFollow: 'Start with tip 1. If more than one flip fits it equally well, let the next tip decide.',
  terms: `Tiles 1 to ${DEFAULT_RULES.tiles}. Flip any that add up to the roll. ${ONE_DIE_TEXT[DEFAULT_RULES.oneDie]}`,
  *prepare() {
    const puzzles = yield* findPuzzles();
    return { puzzles, worth: [describeLowScoreRule(), describeShutRule()] };
  },
  checkCode: readPosition,
  pose: (code) => atOnce(() => poseQuestion(code)),
  listOthers,
  sharesIdea: (code, other) => atOnce(() => sharesIdea(code, other)),
  explainByRule,
  describe: parseCode,
};
