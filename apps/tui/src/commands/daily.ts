import type { Game } from '../core/contract/game.js';
import { UsageError } from '../core/errors.js';
import { dailyRecord, firstAttempt, shareLine, today } from '../core/play/daily.js';
import { type Definition, JSON_FLAG, PLAY_FLAGS } from './define.js';
import { startGame } from './start-game.js';

export const daily = (game: Game): Definition => ({
  description: `Play today's ${game.title}: the same dice for everyone, and the first attempt counts`,
  example: `daily ${game.id}`,
  flags: { '--players <name>': 'your name', ...PLAY_FLAGS, ...JSON_FLAG },
  run(context, flags) {
    const { services, shell } = context;
    const name = flags.players?.toString() ?? services.settings.get().name;
    if (flags.players && name.includes(','))
      throw new UsageError('A daily game is for one person. Give --players one name.');
    const date = today();
    const record = dailyRecord(services, game, name, date);
    const first = firstAttempt(services, game, date);
    if (first?.summary.over) shell.tell(`The attempt that counts is over, so this is practice. ${shareLine(first)}`);
    return startGame(context, record);
  },
});
