import { defineGame } from '../define-game.js';
import { chart } from './chart.js';
import { compare, odds, simulator } from './commands.js';
import { shutTheBox } from './game.js';

export const box = defineGame({
  game: shutTheBox,
  loadBoard: async () => (await import('./board/board.js')).board,
  odds,
  simulator,
  compare,
  chart,
});
