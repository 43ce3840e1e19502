import { loadCountable, peopleCounted } from '../core/analysis/counted-games.js';
import type { Game } from '../core/contract/game.js';
import { today } from '../core/days.js';
import { Failure } from '../core/errors.js';
import { profileOf } from '../core/learn/profile.js';
import { withLearners } from '../core/learn/progress.js';
import { freshDice, newRecord } from '../core/play/new-record.js';
import { Session } from '../core/play/session.js';
import { lastingPlaceOf, type SetupDraft, setupDraft, setupFields, startDraft } from '../core/play/setup-form.js';
import { asStoredNow, deleteGame, gameToContinue, loadHistory } from '../core/records/history.js';
import { loadKnownNames } from '../core/records/people.js';
import type { GameRecord } from '../core/records/record.js';
import type { SavedGame } from '../core/records/summary.js';
import type { Services } from '../core/services.js';
import type { Preferences } from '../core/settings/settings.js';
import { preferenceFields, savePreferences } from '../core/settings/settings-form.js';
import { createSetup } from '../core/settings/setup.js';
import { todayInBrief } from '../reports/daily-brief.js';
import {
  historyReport,
  NO_GAMES,
  outcomeText,
  progressText,
  scoresText,
  titleOf,
  whenText,
} from '../reports/history.js';
import { statisticsReport } from '../reports/statistics.js';
import { type Action, choose, fillIn } from './choose.js';
import { type Dialogue, isYes } from './dialogue.js';
import { playPlainly } from './play.js';
import { reviewPlainly } from './review.js';
import { todayPlainly } from './today.js';

const RECENT_GAMES = 10;

const lineFor = (saved: SavedGame): string =>
  `${whenText(saved)}, ${titleOf(saved)}, ${outcomeText(saved)}: ${scoresText(saved)}`;

/** One of the latest games by its number, or any by its ID. */
async function chooseGame(
  services: Services,
  io: Dialogue,
  suits: (saved: SavedGame) => boolean,
): Promise<SavedGame | undefined> {
  const games = (await io.wait('Reading the history', loadHistory(services.archive, services.settings.get()))).filter(
    suits,
  );
  if (games.length === 0) throw new Failure(NO_GAMES);
  const latest = games.slice(0, RECENT_GAMES).map((saved) => ({ saved, label: lineFor(saved) }));
  const byId = games.map((saved) => ({ saved, label: '', word: saved.record.id }));
  return (await choose(io, [...latest, ...byId], "a game's ID"))?.saved;
}

async function reviewOne(services: Services, io: Dialogue): Promise<void> {
  const saved = await chooseGame(services, io, ({ summary }) => summary.over);
  if (!saved) return;
  const review = await reviewPlainly(services, io, saved);
  if (!io.hasQuit) await (await import('./learn.js')).exploreReviewPlainly(services, io, review);
}

async function showStatistics(services: Services, io: Dialogue): Promise<void> {
  const games = await io.wait('Reading the history', loadCountable(services));
  const settings = services.settings.get();
  const people = withLearners(services, peopleCounted(games, settings));
  const person =
    people.length > 1
      ? (
          await choose(
            io,
            people.map((label) => ({ label })),
          )
        )?.label
      : (people[0] ?? settings.name);
  if (person) io.show(statisticsReport(profileOf(games, services, person), settings));
}

async function deleteOne(services: Services, io: Dialogue): Promise<void> {
  const saved = await chooseGame(services, io, () => true);
  if (!saved) return;
  const answer = await io.ask(`Delete ${lineFor(saved)} for good? (y/n)`);
  const isSure = isYes(answer);
  if (isSure) deleteGame(services.archive, saved);
  io.reply(isSure ? 'Deleted.' : 'Kept.');
}

function menuItems(services: Services, io: Dialogue): Action[] {
  const { games, settings } = services;
  const play = async (record: GameRecord | undefined): Promise<boolean> =>
    !record || playPlainly(new Session(services, record), io, settings.get());
  const { name } = settings.get();
  const unfinished = gameToContinue(services.archive);
  const setUp = async (game: Game): Promise<GameRecord | undefined> =>
    fillIn<SetupDraft, GameRecord>(io, {
      action: 'Start',
      draft: {
        ...setupDraft(game, settings.get()),
        known: await io.wait('Reading the history', loadKnownNames(services.archive, services.settings.get())),
      },
      fields: (draft) => setupFields(game, draft),
      placeOf: (field) => lastingPlaceOf(game, field),
      submit: (draft) => startDraft(game, draft, settings),
    });
  return [
    ...games.map((game) => ({
      label: `${game.title}: ${game.blurb}`,
      run: () => play(newRecord(game, createSetup(game, { people: [name] }), freshDice())),
    })),
    ...games.map((game) => ({
      label: `Set up ${game.title}: players and house rules`,
      run: async () => play(await setUp(game)),
    })),
    {
      label: `Today: ${todayInBrief(services, today())[0]?.replace(' ·', ',')}`,
      run: () => todayPlainly(services, io),
    },
    {
      label: 'Learn: lessons, puzzles and the explorer',
      run: async () => (await import('./learn.js')).learnPlainly(services, io, name),
    },
    {
      label: 'History',
      run: async () =>
        io.show(
          historyReport(await io.wait('Reading the history', loadHistory(services.archive, services.settings.get()))),
        ),
    },
    {
      label: 'Statistics',
      run: () => showStatistics(services, io),
    },
    {
      label: 'Settings',
      run: () =>
        fillIn<Preferences, unknown>(io, {
          action: 'Save',
          draft: settings.get(),
          fields: preferenceFields,
          submit: (draft) => savePreferences(draft, settings),
        }),
    },
    { label: 'Quit', run: async () => false },
    // It comes and goes, so it has a number of its own.
    ...(unfinished
      ? [
          {
            label: `Continue ${progressText(unfinished)}`,
            number: 0,
            run: () => play(asStoredNow(services.archive, unfinished.record)),
          },
        ]
      : []),
    { label: 'Review a game', word: 'review', run: () => reviewOne(services, io) },
    { label: 'Delete a game', word: 'delete', run: () => deleteOne(services, io) },
  ];
}

export async function menuPlainly(services: Services, io: Dialogue): Promise<void> {
  for (;;) {
    io.reply('Boxcars');
    const item = await choose(io, menuItems(services, io), 'review, delete');
    try {
      if ((await item?.run()) === false || io.hasQuit) return;
    } catch (error) {
      if (!(error instanceof Failure)) throw error;
      io.reply(error.message);
    }
    io.reply('');
  }
}
