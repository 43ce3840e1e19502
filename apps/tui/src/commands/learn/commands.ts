import type { OddsCommand } from '../../core/contract/commands.js';
import type { Game } from '../../core/contract/game.js';
import { type Definition, JSON_FLAG, PLAY_FLAGS } from '../define.js';
import { listGameFlags } from '../game-command.js';

const PLAYER_FLAG = { '--player <name>': 'who is learning (default: you)' };
const LEARN_FLAGS = { ...PLAYER_FLAG, ...PLAY_FLAGS, ...JSON_FLAG };

// The work is in another file, so that the menu starts without loading it.
const load = (): Promise<typeof import('./run.js')> => import('./run.js');

export const lessons: Definition = {
  description: 'Learn a game, and a simple way to play it very well',
  example: 'lessons box',
  flags: LEARN_FLAGS,
  run: async (context, flags, game) => (await load()).runLessons(context, flags, game),
};

export const puzzles: Definition = {
  description: 'Solve puzzles at your level, or print a worksheet of them',
  example: 'puzzles box --list 20 --seed a',
  flags: {
    '--theme <theme>': 'puzzles on one theme only, such as keep-two-dice; a wrong name lists the themes',
    '--mistakes': 'practise your own mistakes, from past games and puzzles',
    '--list <count>': 'print a worksheet of this many puzzles, from easy to hard, with the answers',
    '--seed <code>': 'any text, and the same code picks the same puzzles',
    ...LEARN_FLAGS,
  },
  run: async (context, flags, game) => (await load()).runPuzzles(context, flags, game),
};

export const dailyPuzzle: Definition = {
  description: "Solve today's puzzle. Everyone gets the same one, and only your first answer counts",
  example: 'daily puzzle',
  flags: LEARN_FLAGS,
  run: async (context, flags) => (await load()).runDailyPuzzle(context, flags),
};

export const defineExplore = (game: Game, odds: OddsCommand): Definition => ({
  description: `Set up any position of ${game.title}, and try moves and rolls from it`,
  example: `explore ${game.id} ${odds.example}`,
  flags: listGameFlags(game, odds),
  run: async (context, flags) => (await load()).runExplorer(context, flags, game, odds),
});
