import type { GameEntry } from '../entry.js';
import { shutTheBox } from './game.js';
import { odds, trial } from './inquiries.js';

export const entry: GameEntry = {
  game: shutTheBox,
  loadTable: async () => (await import('./table.js')).table,
  odds,
  trial,
};
