import type { Club } from '../match/club.js';
import { dailyRecord } from '../match/daily.js';
import { Failure } from '../match/errors.js';
import type { Game } from '../match/game.js';
import { asStoredNow, gameToContinue, loadHistory, loadReview } from '../match/history.js';
import { freshDice, newRecord } from '../match/new-record.js';
import type { GameRecord } from '../match/record.js';
import { Session } from '../match/session.js';
import type { Preferences } from '../match/settings.js';
import { preferenceFields, savePreferences } from '../match/settings-form.js';
import { createSetup } from '../match/setup.js';
import { setupDraft, setupFields, startDraft } from '../match/setup-form.js';
import { loadStatistics } from '../match/statistics.js';
import { historyReport, NO_GAMES, outcomeText, progressText, scoresText, whenText } from '../reports/history.js';
import { reviewReport } from '../reports/review.js';
import { statisticsReport } from '../reports/statistics.js';
import { type Choice, choose, fillIn } from './choose.js';
import type { Dialogue } from './dialogue.js';
import { playAndPart } from './play.js';

interface Item extends Choice {
  /** Gives false to leave Boxcars. */
  run(): Promise<unknown>;
}

const RECENT_GAMES = 10;

async function reviewOne(club: Club, io: Dialogue): Promise<void> {
  const games = (await io.wait('Reading the history', loadHistory(club)))
    .filter(({ summary }) => summary.over)
    .slice(0, RECENT_GAMES);
  if (games.length === 0) return io.reply(NO_GAMES);
  const chosen = await choose(
    io,
    games.map((saved) => ({
      saved,
      label: `${whenText(saved)}, ${saved.game.title}, ${outcomeText(saved)}: ${scoresText(saved)}`,
    })),
  );
  if (chosen) io.show(reviewReport(await io.wait('Working out the odds', loadReview(club, chosen.saved))));
}

function menuItems(club: Club, io: Dialogue): Item[] {
  const { games, settings } = club;
  const play = async (record: GameRecord | undefined): Promise<boolean> =>
    !record || playAndPart(new Session(club, record), io, settings.get().coach);
  const { name } = settings.get();
  const unfinished = gameToContinue(club);
  const setUp = (game: Game): Promise<GameRecord | undefined> =>
    fillIn(io, {
      action: 'Start',
      draft: setupDraft(game, settings.get()),
      fields: (draft) => setupFields(game, draft),
      submit: (draft) => startDraft(game, draft, settings),
    });
  return [
    ...(unfinished
      ? [
          {
            label: `Continue ${progressText(unfinished)}`,
            run: () => play(asStoredNow(club, unfinished.record)),
          },
        ]
      : []),
    ...games.map((game) => ({
      label: `${game.title}: ${game.blurb}`,
      run: () => play(newRecord(game, createSetup(game, { people: [name] }), freshDice())),
    })),
    ...games.map((game) => ({
      label: `Set up ${game.title}: players and house rules`,
      run: async () => play(await setUp(game)),
    })),
    ...games.map((game) => ({ label: `Daily ${game.title}`, run: () => play(dailyRecord(club, game, name)) })),
    { label: 'Review a game', run: () => reviewOne(club, io) },
    {
      label: 'History',
      run: async () => io.show(historyReport(await io.wait('Reading the history', loadHistory(club)))),
    },
    {
      label: 'Statistics',
      run: async () => io.show(statisticsReport(await io.wait('Reading the history', loadStatistics(club)))),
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
  ];
}

export async function plainMenu(club: Club, io: Dialogue): Promise<void> {
  for (;;) {
    io.reply('Boxcars');
    const item = await choose(io, menuItems(club, io));
    try {
      if (!item || (await item.run()) === false) return;
    } catch (error) {
      if (!(error instanceof Failure)) throw error;
      io.reply(error.message);
    }
    io.reply('');
  }
}
