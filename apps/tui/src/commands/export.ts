import { safeJson } from '../text/safe.js';
import type { Definition } from './define.js';
import { savedGame } from './saved-game.js';

export const exportGame: Definition = {
  description: "Print a game's record, which review reads on any machine",
  example: 'export box-kotiburamo > game.json',
  run({ services }, _flags, id = '') {
    process.stdout.write(`${safeJson(savedGame(services, id).record, 2)}\n`);
  },
};
