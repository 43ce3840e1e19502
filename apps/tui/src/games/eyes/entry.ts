import type { GameEntry } from '../entry.js';
import { eyesHaveIt } from './game.js';
import { odds, trial } from './inquiries.js';

export const entry: GameEntry = {
  game: eyesHaveIt,
  loadTable: async () => (await import('./table.js')).table,
  odds,
  trial,
};
