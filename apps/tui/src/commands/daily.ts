import { dailyRecord, firstAttempt, shareLine, today } from '../match/daily.js';
import { UsageError } from '../match/errors.js';
import type { Game } from '../match/game.js';
import { type Definition, JSON_FLAG, TABLE_FLAGS } from './define.js';
import { sitDown } from './sit-down.js';

export const daily = (game: Game): Definition => ({
  description: `Play today's ${game.title}: the same dice for everyone, and the first attempt counts`,
  example: `daily ${game.id}`,
  flags: { '--players <name>': 'your name', ...TABLE_FLAGS, ...JSON_FLAG },
  run(context, flags) {
    const { club, shell } = context;
    const name = flags.players?.toString() ?? club.settings.get().name;
    if (flags.players && name.includes(','))
      throw new UsageError('A daily game is for one person. Give --players one name.');
    const date = today();
    const record = dailyRecord(club, game, name, date);
    const first = firstAttempt(club, game, date);
    if (first?.summary.over) shell.tell(`The attempt that counts is over, so this is practice. ${shareLine(first)}`);
    return sitDown(context, record);
  },
});
