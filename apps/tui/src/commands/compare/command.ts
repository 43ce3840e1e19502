import type { Game } from '../../core/contract/game.js';
import type { CompareCommand } from '../../core/contract/judge.js';
import type { Definition } from '../define.js';
import { listGameFlags } from '../game-command.js';
import { CSV_FLAG } from '../shell/csv.js';

export const compare = (game: Game, command: CompareCommand): Definition => ({
  description: `Rank strategies for ${game.title} exactly: ${command.builtIn}, or your own JavaScript modules, which run with your rights`,
  example: `compare ${game.id} ${command.example}`,
  argument: '<strategies...>',
  flags: listGameFlags(game, command, {
    '--time-limit <seconds>': 'how long a module may take in all, from 1 to 3600 (default: 30)',
    ...CSV_FLAG,
  }),
  run: async (context, flags, ...names) =>
    (await import('./contest.js')).holdContest(context, game, command, flags, names),
});
