import { firstPerson, peopleIn } from '../core/play/setup.js';
import { ownScoreFirst, type SavedGame } from '../core/records/summary.js';
import { listOf } from '../text/phrases.js';
import type { Report } from '../text/report.js';

export const NO_GAMES = 'No games yet. Every game you play is kept here.';

const twoDigits = (value: number): string => String(value).padStart(2, '0');

/** In the player's own time zone. */
export function whenText({ record }: SavedGame): string {
  const time = new Date(record.updatedAt);
  const date = [time.getFullYear(), time.getMonth() + 1, time.getDate()].map(twoDigits).join('-');
  return `${date} ${twoDigits(time.getHours())}:${twoDigits(time.getMinutes())}`;
}

export function outcomeText({ record, summary }: SavedGame): string {
  if (!summary.over) return 'unfinished';
  if (peopleIn(record).length > 1)
    return `${listOf(summary.winners.map((seat) => record.players[seat]?.name ?? ''))} won`;
  return summary.winners.includes(firstPerson(record)) ? 'won' : 'lost';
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
  return `${saved.game.title}: ${hasScores(saved) ? scoresText(saved) : saved.game.words.variant(saved.record)}`;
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
      saved.game.title,
      outcomeText(saved),
      `${scoresText(saved)}${marks && ` (${marks})`}`,
    ];
  });
  return [{ table: [['ID', 'Played', 'Game', 'Result', 'Scores'], ...rows], align: '' }];
}
