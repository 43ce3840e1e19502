// A result to paste into a chat. It tells how the game went, and no face or tile.

import { accuracyOf } from '../core/analysis/accuracy.js';
import type { Review } from '../core/analysis/review.js';
import { range } from '../core/lists.js';
import { commandToDeal } from '../core/play/challenge.js';
import { dailyPlayedIn } from '../core/play/daily.js';
import { endingOf, historyOf, type Match, roundWordOf } from '../core/records/match.js';
import { counted } from '../text/phrases.js';
import type { Repertoire } from '../text/repertoire.js';
import { accuracyText, shortResult } from './result.js';

export type Mark = 'best' | 'slip' | 'mistake';

/** Pictures for a chat, letters for ASCII, or words for a screen reader. */
export type ShareForm = 'pictures' | 'ascii' | 'words';

// Three shapes, so that they do not differ by colour alone.
const GLYPHS = {
  pictures: { best: '🟩', slip: '🟡', mistake: '❌', none: '➖' },
  ascii: { best: '#', slip: '~', mistake: 'x', none: '-' },
} as const;

const MARKS_IN_A_ROW = 10;
const MOST_ROWS = 6;

export const shareFormFor = (repertoire: Repertoire): ShareForm => (repertoire === 'full' ? 'pictures' : 'ascii');

/** A mark for each real choice, in a row for each round. */
export function marksOf(review: Review): Mark[][] {
  const choices = review.decisions.filter(({ mark }) => mark);
  return review.match.game.words
    .sheet(historyOf(review.match))
    .map((_, index) =>
      choices
        .filter(({ round }) => round === index + 1)
        .map(({ move, best, grade }): Mark => (grade ? 'mistake' : move === best ? 'best' : 'slip')),
    );
}

/** Whether the marks go round by round. Otherwise there would be too many rows, or too short. */
export const isMarkedByRound = (review: Review): boolean =>
  review.match.record.players.length === 1 && marksOf(review).length <= MOST_ROWS;

function marksInWords(marks: readonly Mark[]): string {
  const count = (mark: Mark): number => marks.filter((each) => each === mark).length;
  const parts = [`${count('best')} best`, counted(count('slip'), 'slip'), counted(count('mistake'), 'mistake')];
  return parts.filter((part) => !part.startsWith('0')).join(', ') || 'no choice';
}

function markLines(review: Review, form: ShareForm): string[] {
  const { game, record } = review.match;
  const rounds = marksOf(review);
  const all = rounds.flat();
  const byRound = isMarkedByRound(review);
  if (form === 'words')
    return byRound && rounds.length > 1
      ? rounds.map((marks, index) => `${roundWordOf(game, record)} ${index + 1}: ${marksInWords(marks)}`)
      : [`Choices: ${marksInWords(all)}`];
  const length = Math.max(MARKS_IN_A_ROW, Math.ceil(all.length / MOST_ROWS));
  const rows = byRound
    ? rounds
    : range(0, Math.ceil(all.length / length) - 1).map((row) => all.slice(row * length, (row + 1) * length));
  return rows.map((marks) => marks.map((mark) => GLYPHS[form][mark]).join('') || GLYPHS[form].none);
}

/** What was played, and how it went. */
function headlineOf(review: Review): [string, string] {
  const { match, par } = review;
  const { game, record } = match;
  const title = dailyPlayedIn(game, record)?.label ?? game.title;
  const notes = [
    shortResult(match, endingOf(match), par ? endingOf(par) : undefined),
    accuracyText(accuracyOf(review)),
    record.coached && 'coached',
    record.daily?.counts === false && 'practice',
  ];
  return [`Boxcars ${record.daily?.date ?? 'challenge,'} ${title}`, notes.filter(Boolean).join(', ')];
}

export const canShare = ({ game, record }: Pick<Match, 'game' | 'record'>): boolean =>
  record.dice.kind === 'seeded' && game.coach !== undefined;

export function shareLines(review: Review, form: ShareForm): string[] {
  const { game, record } = review.match;
  const challenge = record.daily ? [] : [`Same dice: ${commandToDeal(game, record)}`];
  return [...headlineOf(review), ...markLines(review, form), ...challenge];
}
