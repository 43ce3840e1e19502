// A result to paste into a chat. It tells how the game went, and gives away no face or tile.
import { computeAccuracy } from '../core/analysis/accuracy.js';
import { canReview } from '../core/analysis/load-review.js';
import { countMarks, listMarksByRound, type Review } from '../core/analysis/review.js';
import type { Game } from '../core/contract/game.js';
import { today } from '../core/days.js';
import { writeChallengeCommand, writeChallengeLink } from '../core/play/challenge.js';
import { identifyDaily } from '../core/play/daily.js';
import { endingOf, type Played } from '../core/records/match.js';
import type { GameRecord } from '../core/records/record.js';
import type { Mark } from '../core/records/summary.js';
import { capitalised } from '../text/phrases.js';
import type { Repertoire } from '../text/repertoire.js';
import { nameGame } from './history.js';
import { describeAccuracy, describeMarks, describeResult } from './verdict.js';

/** Pictures for a chat, letters for ASCII, or words for a screen reader. */
export type ShareForm = 'pictures' | 'ascii' | 'words';

// Three shapes, so that they do not differ by colour alone.
const GLYPHS = {
  pictures: { best: '🟩', slip: '🟡', mistake: '❌', none: '➖' },
  ascii: { best: '#', slip: '~', mistake: 'x', none: '-' },
} as const;

const MARKS_IN_A_ROW = 10;
const MOST_ROWS = 6;

export const chooseShareForm = (repertoire: Repertoire): ShareForm => (repertoire === 'full' ? 'pictures' : 'ascii');

export const canShare = (played: Played): boolean => played.record.dice.kind === 'seeded' && canReview(played);

/** A row for each of a few rounds played alone. Any other game would make too many rows, so its marks run on. */
function arrangeMarks(review: Review): Mark[][] {
  const rounds = listMarksByRound(review);
  if (review.match.record.players.length === 1 && rounds.length <= MOST_ROWS) return rounds;
  const marks = rounds.flat();
  const length = Math.max(MARKS_IN_A_ROW, Math.ceil(marks.length / MOST_ROWS));
  const rows: Mark[][] = [];
  for (let start = 0; start < marks.length; start += length) rows.push(marks.slice(start, start + length));
  return rows;
}

export function writeMarks(review: Review, form: ShareForm): string[] {
  if (form === 'words') return [describeMarks(countMarks(review.decisions)) || 'No choice mattered'];
  const glyphs = GLYPHS[form];
  return arrangeMarks(review).map((row) => row.map((mark) => glyphs[mark]).join('') || glyphs.none);
}

/** Such as "accuracy 94%, scored 67, 31 over par, with hints". */
export function writeSummary(review: Review, isPractice: boolean): string {
  const { match, par, seat } = review;
  const result = describeResult(match, endingOf(match), par ? endingOf(par) : undefined, seat);
  const parts = [describeAccuracy(computeAccuracy(review)), result];
  if (match.record.coached) parts.push('with hints');
  if (isPractice) parts.push('practice');
  return parts.join(', ');
}

/** The end of a link to a game's dice. A daily's own link gives those of the day on which it is opened. */
export function writeLink(game: Game, record: GameRecord): string {
  const daily = record.daily?.date === today() ? identifyDaily(game, record) : undefined;
  return daily ? `#daily=${daily.name}` : writeChallengeLink(game, record);
}

/** One game by itself. From the web page, whose address is then given, it ends in a link. */
export function writeShareLines(review: Review, form: ShareForm, isPractice: boolean, pageAddress?: string): string[] {
  const { game, record } = review.match;
  const heading = `Boxcars ${record.daily?.date ?? 'challenge,'} ${nameGame(review.match)}`;
  const lines = [heading, capitalised(writeSummary(review, isPractice)), ...writeMarks(review, form)];
  if (pageAddress) lines.push(`Same dice: ${pageAddress}${writeLink(game, record)}`);
  else if (!record.daily) lines.push(`Same dice: ${writeChallengeCommand(game, record)}`);
  return lines;
}
