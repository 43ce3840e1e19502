// What `watch` says about each move of a strategy.
import { countMarks, markMove } from '../core/analysis/review.js';
import type { Advice } from '../core/contract/coach.js';
import type { Game } from '../core/contract/game.js';
import type { StrategyQuestion } from '../core/contract/judge.js';
import type { Mark } from '../core/records/summary.js';
import { textOf, wrap } from '../text/rich.js';
import { chooseDecimals, formatValue, nameGoal } from './advice.js';
import { describeMarks } from './verdict.js';

/** One move of the watched strategy, as it is in JSON. */
export interface WatchedChoice {
  readonly position: string;
  /** What a program reads for this position. */
  readonly line: string;
  /** The legal moves. */
  readonly moves: readonly string[];
  readonly printed: readonly string[];
  readonly move: string;
  readonly best: string;
  /** Null where no move is better than another. */
  readonly verdict: Mark | null;
  readonly reason: string;
}

export function judgeChoice(
  question: StrategyQuestion,
  printed: readonly string[],
  move: string,
  advice: Advice,
): WatchedChoice {
  return {
    position: question.description,
    line: question.line,
    moves: question.spellings,
    printed,
    move,
    best: advice.moves[0].move,
    verdict: markMove(advice, move) ?? null,
    reason: advice.reason,
  };
}

function describeVerdict(game: Game, { move, moves, verdict, reason }: WatchedChoice, advice: Advice): string {
  if (moves.length === 1) return 'The only move.';
  if (verdict === null) return 'Every move is as good as any other here.';
  if (verdict === 'best') return `The best move. ${reason}`;

  const [best] = advice.moves;
  const played = advice.moves.find((each) => each.move === move) ?? best;
  const decimals = chooseDecimals(best.value, played.value, advice.unit);
  const bestFigure = formatValue(best.value, advice.unit, decimals);
  const playedFigure = formatValue(played.value, advice.unit, decimals);
  const change = `Your ${nameGoal(advice.goal)} is ${playedFigure}, and with the best move, ${game.words.moveName(best.move)}, it would be ${bestFigure}.`;
  return `A ${verdict}. ${change} ${reason}`;
}

const LABEL_WIDTH = '  Position: '.length;
const NARROWEST_TEXT = 20;

/** Text beside a label, wrapped so that it stays in its own column. */
export function labelText(label: string, text: string, width: number): string[] {
  const lines = wrap(text, Math.max(NARROWEST_TEXT, width - LABEL_WIDTH));
  return lines.map((line, index) => {
    const margin = index === 0 ? `  ${label}:` : '';
    return `${margin.padEnd(LABEL_WIDTH)}${textOf(line)}`.trimEnd();
  });
}

export function describeChoice(game: Game, choice: WatchedChoice, advice: Advice, width: number): string[] {
  return [
    ...labelText('Move', game.words.moveName(choice.move), width),
    ...labelText('Coach', describeVerdict(game, choice, advice), width),
  ];
}

export function summariseChoices(choices: readonly WatchedChoice[]): string {
  const marks = describeMarks(countMarks(choices.map(({ verdict }) => ({ mark: verdict ?? undefined }))));
  return marks === '' ? 'The strategy made no choice that mattered.' : `The strategy's moves: ${marks}.`;
}
