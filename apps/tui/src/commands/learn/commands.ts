import type { OddsCommand } from '../../core/contract/commands.js';
import type { Game } from '../../core/contract/game.js';
import { type Definition, JSON_FLAG, PLAY_FLAGS } from '../define.js';
import { gameCommandFlags } from '../game-command.js';

const PLAYER_FLAG = { '--player <name>': 'whose progress it is (default: yours)' };
const LEARN_FLAGS = { ...PLAYER_FLAG, ...PLAY_FLAGS, ...JSON_FLAG };

// All that these commands do is in another file, which the menu need not load.
const load = (): Promise<typeof import('./run.js')> => import('./run.js');

export const lessons: Definition = {
  description: 'Learn a game, and a rule of thumb that plays it almost perfectly',
  example: 'lessons box',
  flags: LEARN_FLAGS,
  run: async (context, flags, game) => (await load()).runLessons(context, flags, game),
};

export const puzzles: Definition = {
  description: 'Solve rated puzzles, or print a worksheet of them',
  example: 'puzzles box --list 20 --seed a',
  flags: {
    '--theme <theme>': 'only one theme, such as keep-two-dice; a wrong name lists them',
    '--mistakes': 'your own mistakes, from past games and missed puzzles',
    '--list <count>': 'print this many different puzzles, over all ratings, and then their answers',
    '--seed <seed>': 'any text; the same seed picks the same puzzles',
    ...LEARN_FLAGS,
  },
  run: async (context, flags, game) => (await load()).runPuzzles(context, flags, game),
};

export const dailyPuzzle: Definition = {
  description: "Solve today's puzzle: the same for everyone, and the first attempt counts",
  example: 'daily puzzle',
  flags: LEARN_FLAGS,
  run: async (context, flags) => (await load()).runDailyPuzzle(context, flags),
};

export const explore = (game: Game, odds: OddsCommand): Definition => ({
  description: `Set up any position of ${game.title}, and step along its lines`,
  example: `explore ${game.id} ${odds.example}`,
  flags: gameCommandFlags(game, odds),
  run: async (context, flags) => (await load()).runExplorer(context, flags, game, odds),
});
