import { runProgram } from '../../src/commands/program.js';
import { defineGame } from '../../src/games/define-game.js';
import { GAME_MODULES } from '../../src/games/list.js';
import { brink } from './brink.js';

process.exitCode = await runProgram(
  {
    version: '0',
    modules: [...GAME_MODULES, defineGame({ game: brink })],
    tablesFolder: '',
    mainFile: import.meta.filename,
  },
  process.argv.slice(2),
);
