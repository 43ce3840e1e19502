import { loadReview } from '../core/analysis/load-review.js';
import { Failure, UsageError } from '../core/errors.js';
import { loadHistory } from '../core/records/history.js';
import type { GameRecord } from '../core/records/record.js';
import type { SavedGame } from '../core/records/summary.js';
import { firstPerson, peopleIn, seatNamed } from '../core/settings/setup.js';
import { reviewPlainly } from '../plain/review.js';
import { reviewJson, reviewReport } from '../reports/review.js';
import { readRecordFile } from '../storage/node/record-file.js';
import { listOf } from '../text/phrases.js';
import { quoted } from '../text/safe.js';
import type { Context } from './context.js';
import { type Definition, DISPLAY_FLAGS, JSON_FLAG } from './define.js';
import { openScreen } from './open-screen.js';
import { hasScreen } from './start-game.js';

async function gameToReview({ services, shell }: Context, idOrFile: string | undefined): Promise<SavedGame> {
  if (idOrFile === undefined) {
    const latest = (
      await shell.wait('Reading the history', loadHistory(services.archive, services.settings.get()))
    ).find(({ summary }) => summary.over);
    if (!latest) throw new Failure('There is no finished game to review. Run "boxcars" to play one.');
    return latest;
  }
  const stored = services.archive.find(idOrFile);
  const saved = stored ?? (await readRecordFile(idOrFile, services.games));
  if (!saved)
    throw new Failure(`No saved game or file is named ${quoted(idOrFile)}. "boxcars history" lists the games.`);
  if (!saved.summary.over)
    throw new Failure(
      `That game is not over. Finish it first${stored ? `: boxcars resume ${stored.record.id}` : ', and export it again.'}`,
    );
  return saved;
}

function seatFor(record: GameRecord, name: string | undefined): number {
  if (name === undefined) return firstPerson(record);
  const seat = seatNamed(record.players, name);
  if (seat >= 0 && !record.players[seat]?.computer) return seat;
  const people = peopleIn(record).map((player) => player.name);
  throw new UsageError(`--player must be a person who played, ${listOf(people, 'or')}, not ${quoted(name)}.`);
}

export const review: Definition = {
  description:
    'Show whether it was you or the dice, in the latest finished game, or this ID or file (- for standard input)',
  example: 'review game.json --player Ada',
  flags: { '--player <name>': 'whose side to take (default: the first person)', ...DISPLAY_FLAGS, ...JSON_FLAG },
  async run(context, flags, idOrFile) {
    const saved = await gameToReview(context, idOrFile);
    const seat = seatFor(saved.record, flags.player?.toString());
    if (hasScreen(context, saved.record)) return openScreen(context, { screen: 'review', saved, seat });
    const hasCompany = peopleIn(saved.record).length > 1;
    if (hasCompany && process.stdin.isTTY && process.stdout.isTTY && !flags.json) {
      await reviewPlainly(context.services, context.shell, saved, seat);
      return;
    }
    const reviewed = await context.shell.wait(
      'Working out the odds',
      loadReview(context.services.solverCache, saved, seat),
    );
    context.shell.answer(reviewJson(reviewed), () => [
      ...reviewReport(reviewed),
      hasCompany ? { text: "For another person's side, add --player and their name." } : [],
    ]);
  },
};
