import { playMany } from '../core/analysis/simulation.js';
import type { SimulateCommand } from '../core/contract/commands.js';
import type { Game } from '../core/contract/game.js';
import { UsageError } from '../core/errors.js';
import { randomSeed } from '../core/play/new-record.js';
import { reportSimulation } from '../reports/simulation.js';
import { quoted } from '../text/safe.js';
import { normaliseTyping } from '../text/typing.js';
import type { Definition } from './define.js';
import { listGameFlags, workOutAnswer } from './game-command.js';

const DEFAULT_GAMES = 100_000;
const MOST_GAMES = 1_000_000_000;

const THOUSANDS_SEPARATOR = /[,_](?=\d{3})/g;
const WHOLE_NUMBER = /^\d+(e\d+)?$/;

/** Takes 100000, 100,000, 100_000 and 1e5. */
function readGameCount(text: string): number {
  const digits = text.replace(THOUSANDS_SEPARATOR, '');
  const games = Number(digits);
  if (WHOLE_NUMBER.test(digits) && games >= 1 && games <= MOST_GAMES) return games;
  throw new UsageError(`--games must be a whole number from 1 to a billion (${MOST_GAMES}), not ${quoted(text)}.`);
}

export function defineSimulate(game: Game, command: SimulateCommand): Definition {
  return {
    description: `Let strategies play many games of ${game.title}, and see how close they come to the exact chance`,
    example: `simulate ${game.id} ${command.example}`,
    flags: listGameFlags(game, command, {
      '--games <count>': `how many games to play, up to a billion (default: ${DEFAULT_GAMES})`,
      '--seed <code>': 'a dice code: any text, and the same code gives the same games',
    }),
    async run(context, flags) {
      const games = readGameCount(normaliseTyping(String(flags.games ?? DEFAULT_GAMES)));
      const seed = String(flags.seed ?? randomSeed());
      const simulator = await workOutAnswer(context, game, command, flags);
      const simulation = await context.shell.wait('Playing', playMany(simulator, games, seed));
      context.shell.answer(simulation, () => reportSimulation(game, simulator, simulation));
    },
  };
}
