import { firstPerson } from '../match/setup.js';
import type { SavedGame } from '../match/summary.js';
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
  return summary.winners.includes(firstPerson(record)) ? 'won' : 'lost';
}

export function scoresText({ record, summary }: SavedGame): string {
  return record.players.map(({ name }, seat) => `${name} ${summary.scores[seat]}`).join(', ');
}

export function marksText({ record: { daily, dice, coached } }: SavedGame): string {
  const marks = [
    daily && (daily.counts ? 'daily' : 'practice'),
    dice.kind === 'scripted' && 'scripted',
    dice.kind === 'real' && 'real dice',
    coached && 'coached',
  ];
  return marks.filter(Boolean).join(', ');
}

export function historyReport(games: readonly SavedGame[]): Report {
  if (games.length === 0) return [{ text: NO_GAMES }];
  const rows = games.map((saved) => [
    saved.record.id,
    whenText(saved),
    saved.game.title,
    outcomeText(saved),
    scoresText(saved),
    marksText(saved),
  ]);
  return [{ table: [['ID', 'Played', 'Game', 'Result', 'Scores', 'Notes'], ...rows], align: '' }];
}
