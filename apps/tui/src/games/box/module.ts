import { defineGame } from '../define-game.js';
import { chart } from './chart.js';
import { compare, simulator } from './commands.js';
import { shutTheBox } from './game.js';
import { odds } from './odds.js';

export const box = defineGame({
  game: shutTheBox,
  loadBoard: async () => (await import('./board/board.js')).board,
  loadCourse: () => import('./learn/course.js'),
  odds,
  simulator,
  compare,
  chart,
});
