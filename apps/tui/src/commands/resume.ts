import { Failure, UsageError } from '../match/errors.js';
import { gameToContinue } from '../match/history.js';
import type { GameRecord } from '../match/record.js';
import { type Definition, JSON_FLAG, TABLE_FLAGS } from './define.js';
import { facesFlag } from './play.js';
import { savedGame } from './saved-game.js';
import { sitDown } from './sit-down.js';

function withMoreFaces(record: GameRecord, faces: string): GameRecord {
  if (record.dice.kind !== 'scripted')
    throw new UsageError(`--dice adds to a scripted game, and ${record.id} has ${record.dice.kind} dice.`);
  return { ...record, dice: { kind: 'scripted', faces: [...record.dice.faces, ...facesFlag(faces)] } };
}

export const resume: Definition = {
  description: 'Go on with the latest unfinished game, or the one with this ID',
  example: 'resume',
  flags: { '--dice <faces>': 'more faces for a scripted game', ...TABLE_FLAGS, ...JSON_FLAG },
  run(context, { dice }, id) {
    const { club } = context;
    const [latest] = id === undefined ? club.archive.unfinished() : [savedGame(club, id)];
    const saved = (id === undefined && dice === undefined && gameToContinue(club)) || latest;
    if (!saved) throw new Failure('There is no unfinished game. Run "boxcars" to start one.');
    if (saved.summary.over) throw new Failure(`That game is over. To look back on it: boxcars review ${id}`);
    return sitDown(context, typeof dice === 'string' ? withMoreFaces(saved.record, dice) : saved.record);
  },
};
