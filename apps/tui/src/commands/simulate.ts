import { UsageError } from '../match/errors.js';
import type { Game } from '../match/game.js';
import type { Inquiry, Trial } from '../match/inquiry.js';
import { randomSeed } from '../match/new-record.js';
import { simulate as playMany } from '../match/simulation.js';
import { simulationReport } from '../reports/inquiries.js';
import { quoted } from '../text/safe.js';
import type { Definition } from './define.js';
import { inquire, inquiryFlags } from './inquiry.js';

function gamesFlag(text: string): number {
  const games = /^\d+(e\d+)?$/.test(text.replace(/[,_](?=\d{3})/g, '')) ? Number(text.replace(/[,_]/g, '')) : 0;
  if (games >= 1 && games <= 1e9) return games;
  throw new UsageError(`--games must be a whole number from 1 to a billion (1000000000), not ${quoted(text)}.`);
}

export const simulate = (game: Game, inquiry: Inquiry<Trial>): Definition => ({
  description: `Play many games of ${game.title} and compare them with the exact chance`,
  example: `simulate ${game.id} ${inquiry.example}`,
  flags: inquiryFlags(game, inquiry, {
    '--games <count>': 'how many, up to a billion (default: 100000)',
    '--seed <text>': 'the same seed gives the same games',
  }),
  async run(context, flags) {
    const games = gamesFlag(String(flags.games ?? 100_000));
    const trial = await inquire(context, game, inquiry, flags);
    const simulation = await context.shell.wait('Playing', playMany(trial, games, String(flags.seed ?? randomSeed())));
    context.shell.answer(simulation, () => simulationReport(game, trial, simulation));
  },
});
