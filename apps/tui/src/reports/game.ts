import type { Game, GameEvent, Setup } from '../core/contract/game.js';
import { shareLine } from '../core/play/daily.js';
import { historyOf, type Match, resultOf, stateOf } from '../core/play/match.js';
import type { Session } from '../core/play/session.js';
import { namesOf } from '../core/play/setup.js';
import type { GameRecord } from '../core/records/record.js';
import type { SavedGame } from '../core/records/summary.js';
import { listOf } from '../text/phrases.js';
import type { Report } from '../text/report.js';

/** A game as `--json` prints it. */
export function gameJson({ record, summary: { over, scores, winners } }: SavedGame): object {
  return { id: record.id, game: record.game, over, players: namesOf(record), scores, winners };
}

/** Where a game's dice come from, in a few words. */
export function diceText({ dice, daily }: GameRecord): string {
  if (daily) return `daily ${daily.date}${daily.counts ? '' : ', practice'}`;
  return dice.kind === 'seeded' ? `seed ${dice.seed.slice(0, 200)}` : `${dice.kind} dice`;
}

export function rulesReport(game: Game, setup: Setup): Report {
  return game.words.rules(setup).map((text) => ({ text }));
}

export function sheetReport(match: Match): Report {
  const state = stateOf(match);
  const rounds = match.game.words.sheet(historyOf(match)).map((cells, index) => [String(index + 1), ...cells]);
  const totals = ['Total', ...match.game.scores(state).map(String)];
  const standings = match.game.words.standings?.(state);
  return [
    {
      table: [
        ['Round', ...namesOf(match.record)],
        ...rounds,
        totals,
        ...(standings ? [[standings.heading, ...standings.cells]] : []),
      ],
      align: 'r'.repeat(totals.length),
    },
  ];
}

/** The score sheet in sentences, since columns mean nothing to a screen reader. */
export function spokenSheet(match: Match): Report {
  const names = namesOf(match.record);
  const said = (cells: readonly (string | number)[]): string =>
    cells.flatMap((cell, seat) => (cell === '' ? [] : `${names[seat]} ${cell}`)).join(', ');
  const rounds = match.game.words.sheet(historyOf(match)).map((cells, index) => `Round ${index + 1}: ${said(cells)}.`);
  const lines =
    rounds.length > 0
      ? [...rounds, `Totals: ${said(match.game.scores(stateOf(match)))}.`]
      : ['No turn is finished yet.'];
  const standings = match.game.words.standings?.(stateOf(match));
  return [
    [...lines, ...(standings ? [`${standings.heading}: ${said(standings.cells)}.`] : [])].map((text) => ({ text })),
  ];
}

/** The line that stays in the shell: the result, or how to resume. */
export function exitLine(session: Session): string | undefined {
  const saved = session.summary();
  const { game, record, summary } = saved;
  if (summary.over) return shareLine(saved) ?? `${game.title}: ${resultOf(session.match)}`;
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
