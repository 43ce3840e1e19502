import type { ParSoFar } from '../core/analysis/par.js';
import type { Review } from '../core/analysis/review.js';
import type { Game, GameEvent, Setup } from '../core/contract/game.js';
import type { Session } from '../core/play/session.js';
import { endingOf, historyOf, isOver, type Match, resultOf, roundWordOf, stateOf } from '../core/records/match.js';
import type { GameRecord } from '../core/records/record.js';
import type { SavedGame } from '../core/records/summary.js';
import { namesOf } from '../core/settings/setup.js';
import { listOf, percent, points } from '../text/phrases.js';
import type { Report } from '../text/report.js';

/** A game as `--json` prints it. */
export function gameJson({ record, summary: { over, scores, winners } }: SavedGame): object {
  return { id: record.id, game: record.game, over, players: namesOf(record), scores, winners };
}

/** The `share` field of a finished daily game. Programs read it, so it keeps the first release's wording. */
export function shareField({ match, seat, unit, cost }: Review): string {
  const { game, record } = match;
  const { scores, winners } = endingOf(match);
  const won = winners.includes(seat) ? 'won' : 'lost';
  const notes = [
    scores.length > 1
      ? `${won} ${[scores[seat], ...scores.toSpliced(seat, 1)].join('-')}`
      : `${won}, score ${scores[0]}`,
    cost === 0 ? 'perfect play' : `gave up ${unit === 'chance' ? percent(cost) : points(cost)}`,
    record.coached && 'coached',
    !record.daily?.counts && 'practice',
  ];
  return `Boxcars ${record.daily?.date} ${game.title}: ${notes.filter(Boolean).join(', ')}`;
}

/** Where a game's dice come from, in a few words. */
export function diceText({ dice, daily }: GameRecord): string {
  if (daily) return `daily ${daily.date}${daily.counts ? '' : ', practice'}`;
  return dice.kind === 'seeded' ? `seed ${dice.seed.slice(0, 200)}` : `${dice.kind} dice`;
}

export function rulesReport(game: Game, setup: Setup): Report {
  return game.words.rules(setup).map((text) => ({ text }));
}

export function sheetReport(match: Match, par?: ParSoFar): Report {
  const state = stateOf(match);
  const rounds = match.game.words
    .sheet(historyOf(match))
    .map((cells, index) => [String(index + 1), ...cells, ...(par?.cells.slice(index, index + 1) ?? [])]);
  const totals = ['Total', ...match.game.scores(state).map(String), ...(par ? [String(par.total)] : [])];
  const standings = match.game.words.standings?.(state);
  return [
    {
      table: [
        [roundWordOf(match.game, match.record), ...namesOf(match.record), ...(par ? ['Par'] : [])],
        ...rounds,
        totals,
        ...(standings ? [[standings.heading, ...standings.cells]] : []),
      ],
      align: 'r'.repeat(totals.length),
    },
  ];
}

/** The score sheet in sentences, since columns mean nothing to a screen reader. */
export function spokenSheet(match: Match, par?: ParSoFar): Report {
  const names = [...namesOf(match.record), 'par'];
  const said = (cells: readonly (string | number)[]): string =>
    cells.flatMap((cell, seat) => (cell === '' ? [] : `${names[seat]} ${cell}`)).join(', ');
  const rounds = match.game.words
    .sheet(historyOf(match))
    .map(
      (cells, index) =>
        `${roundWordOf(match.game, match.record)} ${index + 1}: ${said([...cells, par?.cells[index] ?? ''])}.`,
    );
  const lines =
    rounds.length > 0
      ? [...rounds, `Totals: ${said([...match.game.scores(stateOf(match)), par?.total ?? ''])}.`]
      : ['No turn is finished yet.'];
  const standings = match.game.words.standings?.(stateOf(match));
  return [
    [...lines, ...(standings ? [`${standings.heading}: ${said(standings.cells)}.`] : [])].map((text) => ({ text })),
  ];
}

/** The line that stays in the shell: the result, or how to resume. */
export function exitLine(session: Session): string | undefined {
  const { game, record } = session.match;
  if (isOver(session.match)) return `${game.title}: ${resultOf(session.match)}`;
  if (record.moves.length === 0) return undefined;
  return session.isSaved
    ? `${game.title} is saved. Continue from the menu, or: boxcars resume ${record.id}`
    : `${game.title} could not be saved.`;
}

/** What an undo took back. */
export function undoneText({ game, record }: Match, entry: GameEvent): string {
  const what = typeof entry === 'string' ? game.words.moveName(entry) : `the roll of ${listOf(entry)}`;
  return `Took back ${what}.${record.dice.kind === 'real' ? '' : ' The same dice will come, so the game is marked as coached.'}`;
}
