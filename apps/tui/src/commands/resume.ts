import type { Club } from '../match/club.js';
import { Failure, UsageError } from '../match/errors.js';
import { gameToContinue } from '../match/history.js';
import type { GameRecord } from '../match/record.js';
import type { SavedGame } from '../match/summary.js';
import { type Definition, JSON_FLAG, TABLE_FLAGS } from './define.js';
import { facesFlag } from './play.js';
import { savedGame } from './saved-game.js';
import { sitDown } from './sit-down.js';

function withMoreFaces(record: GameRecord, faces: string): GameRecord {
  if (record.dice.kind !== 'scripted')
    throw new UsageError(`--dice adds to a scripted game, and ${record.id} has ${record.dice.kind} dice.`);
  return { ...record, dice: { kind: 'scripted', faces: [...record.dice.faces, ...facesFlag(faces)] } };
}

/** A game whose script is used up is taken only with more faces, or when there is no other. */
function latestGame(club: Club, hasMoreFaces: boolean): SavedGame | undefined {
  const playable = hasMoreFaces ? undefined : gameToContinue(club);
  const [latest] = playable ? [playable] : club.archive.unfinished();
  return latest;
}

export const resume: Definition = {
  description: 'Go on with the latest unfinished game, or the one with this ID',
  example: 'resume',
  flags: { '--dice <faces>': 'more faces for a scripted game', ...TABLE_FLAGS, ...JSON_FLAG },
  run(context, { dice }, id) {
    const saved = id === undefined ? latestGame(context.club, dice !== undefined) : savedGame(context.club, id);
    if (!saved) throw new Failure('There is no unfinished game. Run "boxcars" to start one.');
    if (saved.summary.over) throw new Failure(`That game is over. To look back on it: boxcars review ${id}`);
    return sitDown(context, typeof dice === 'string' ? withMoreFaces(saved.record, dice) : saved.record);
  },
};
