import { defineGame } from '../define-game.js';
import { compare, odds, simulator } from './commands.js';
import { eyesHaveIt } from './game.js';

export const eyes = defineGame({
  game: eyesHaveIt,
  loadBoard: async () => (await import('./board/board.js')).board,
  loadCourse: () => import('./learn/course.js'),
  odds,
  simulator,
  compare,
});
