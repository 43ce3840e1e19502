import { simulate as playMany } from '../core/analysis/simulation.js';
import type { SimulateCommand } from '../core/contract/commands.js';
import type { Game } from '../core/contract/game.js';
import { UsageError } from '../core/errors.js';
import { randomSeed } from '../core/play/new-record.js';
import { simulationReport } from '../reports/simulation.js';
import { quoted } from '../text/safe.js';
import { plainTyping } from '../text/typing.js';
import type { Definition } from './define.js';
import { answerTo, gameCommandFlags } from './game-command.js';

function gamesFlag(text: string): number {
  const games = /^\d+(e\d+)?$/.test(text.replace(/[,_](?=\d{3})/g, '')) ? Number(text.replace(/[,_]/g, '')) : 0;
  if (games >= 1 && games <= 1e9) return games;
  throw new UsageError(`--games must be a whole number from 1 to a billion (1000000000), not ${quoted(text)}.`);
}

export const simulate = (game: Game, command: SimulateCommand): Definition => ({
  description: `Play many games of ${game.title} and compare them with the exact chance`,
  example: `simulate ${game.id} ${command.example}`,
  flags: gameCommandFlags(game, command, {
    '--games <count>': 'how many, up to a billion (default: 100000)',
    '--seed <text>': 'the same seed gives the same games',
  }),
  async run(context, flags) {
    const games = gamesFlag(plainTyping(String(flags.games ?? 100_000)));
    const simulator = await answerTo(context, game, command, flags);
    const simulation = await context.shell.wait(
      'Playing',
      playMany(simulator, games, String(flags.seed ?? randomSeed())),
    );
    context.shell.answer(simulation, () => simulationReport(game, simulator, simulation));
  },
});
