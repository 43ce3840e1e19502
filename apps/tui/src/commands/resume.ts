import { Failure, UsageError } from '../core/errors.js';
import { gameToContinue, loadHistory } from '../core/records/history.js';
import type { GameRecord } from '../core/records/record.js';
import type { SavedGame } from '../core/records/summary.js';
import type { Context } from './context.js';
import { type Definition, JSON_FLAG, PLAY_FLAGS } from './define.js';
import { facesFlag } from './play.js';
import { savedGame } from './saved-game.js';
import { startGame } from './start-game.js';

function withMoreFaces(record: GameRecord, faces: string): GameRecord {
  if (record.dice.kind !== 'scripted')
    throw new UsageError(`--dice adds to a scripted game, and ${record.id} has ${record.dice.kind} dice.`);
  return { ...record, dice: { kind: 'scripted', faces: [...record.dice.faces, ...facesFlag(faces)] } };
}

/** A game whose script is used up is taken only with more faces, or when there is no other. */
async function latestGame({ services, shell }: Context, hasMoreFaces: boolean): Promise<SavedGame | undefined> {
  const playable = hasMoreFaces ? undefined : gameToContinue(services.archive);
  const [latest] = playable ? [playable] : services.archive.unfinished();
  // One may have been put among the finished games by hand.
  return (
    latest ??
    (await shell.wait('Reading the history', loadHistory(services.archive, services.settings.get()))).find(
      ({ summary }) => !summary.over,
    )
  );
}

export const resume: Definition = {
  description: 'Go on with the latest unfinished game, or the one with this ID',
  example: 'resume',
  flags: { '--dice <faces>': 'more faces for a scripted game', ...PLAY_FLAGS, ...JSON_FLAG },
  async run(context, { dice }, id) {
    const saved = id === undefined ? await latestGame(context, dice !== undefined) : savedGame(context.services, id);
    if (!saved) throw new Failure('There is no unfinished game. Run "boxcars" to start one.');
    if (saved.summary.over)
      throw new Failure(`That game is over. To look back on it: boxcars review ${saved.record.id}`);
    return startGame(context, typeof dice === 'string' ? withMoreFaces(saved.record, dice) : saved.record);
  },
};
