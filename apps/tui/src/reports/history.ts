import { accuracyOf } from '../core/analysis/accuracy.js';
import { dailyPlayedIn } from '../core/play/daily.js';
import { ownScoreFirst, type SavedGame } from '../core/records/summary.js';
import { firstPerson, peopleIn } from '../core/settings/setup.js';
import { clockText, twoDigits } from '../text/dates.js';
import { listOf } from '../text/phrases.js';
import type { Report } from '../text/report.js';
import { accuracyText, marginText, shortResult } from './result.js';

export const NO_GAMES = 'No games yet. Every game you play is kept here.';

/** In the player's own time zone. */
export function whenText({ record }: SavedGame): string {
  const time = new Date(record.updatedAt);
  const date = [time.getFullYear(), time.getMonth() + 1, time.getDate()].map(twoDigits).join('-');
  return `${date} ${clockText(time)}`;
}

export function titleOf({ game, record }: SavedGame): string {
  const daily = dailyPlayedIn(game, record);
  return daily && daily.name !== game.id ? daily.label : game.title;
}

/** The result against par, and the accuracy, as far as they are known. */
export function briefResult(saved: SavedGame): string {
  const analysis = saved.summary.analyses?.[firstPerson(saved.record)];
  const result = shortResult(saved, saved.summary, saved.summary.par);
  return analysis ? `${result}, ${accuracyText(accuracyOf(analysis))}` : result;
}

export function outcomeText({ record, summary }: SavedGame): string {
  if (!summary.over) return 'unfinished';
  if (peopleIn(record).length > 1)
    return `${listOf(summary.winners.map((seat) => record.players[seat]?.name ?? ''))} won`;
  const hasWon = summary.winners.includes(firstPerson(record));
  // A daily round is played for its total, however many of its boxes were shut.
  if (hasWon && !(record.daily && record.players.length === 1 && summary.scores[0])) return 'won';
  // Most boxes are lost however they are played, so par says more.
  if (record.players.length === 1 && summary.par) return marginText(summary.scores[0] ?? 0, summary.par.scores[0] ?? 0);
  return hasWon ? 'won' : 'lost';
}

/** Before any turn is finished there are no scores, and a row of noughts would look like shut boxes. */
const hasScores = ({ summary }: SavedGame): boolean => summary.over || summary.scores.some(Boolean);

export function scoresText(saved: SavedGame): string {
  return saved.record.players
    .map(({ name }, seat) => (hasScores(saved) ? `${name} ${saved.summary.scores[seat]}` : name))
    .join(', ');
}

/** The player's own score first. */
export const shortScores = (saved: SavedGame): string => (hasScores(saved) ? ownScoreFirst(saved).join('-') : '');

export function progressText(saved: SavedGame): string {
  return `${titleOf(saved)}: ${hasScores(saved) ? scoresText(saved) : saved.game.words.variant(saved.record)}`;
}

export function marksText({ record: { daily, dice, coached }, practiceSeats }: SavedGame): string {
  const marks = [
    practiceSeats ? 'practice' : daily && 'daily',
    dice.kind === 'scripted' && 'scripted',
    dice.kind === 'real' && 'real dice',
    coached && 'coached',
  ];
  return marks.filter(Boolean).join(', ');
}

export function historyReport(games: readonly SavedGame[]): Report {
  if (games.length === 0) return [{ text: NO_GAMES }];
  const rows = games.map((saved) => {
    const marks = marksText(saved);
    return [
      saved.record.id,
      whenText(saved).slice(0, 10),
      titleOf(saved),
      outcomeText(saved),
      `${scoresText(saved)}${marks && ` (${marks})`}`,
    ];
  });
  return [{ table: [['ID', 'Played', 'Game', 'Result', 'Scores'], ...rows], align: '' }];
}
