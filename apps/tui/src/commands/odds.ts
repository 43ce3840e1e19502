import type { OddsCommand } from '../core/contract/commands.js';
import type { Game } from '../core/contract/game.js';
import { oddsReport } from '../reports/odds.js';
import type { Definition } from './define.js';
import { answerTo, gameCommandFlags } from './game-command.js';

export const odds = (game: Game, command: OddsCommand): Definition => ({
  description: `Rank the moves in a position of ${game.title}`,
  example: `odds ${game.id} ${command.example}`,
  flags: gameCommandFlags(game, command),
  async run(context, flags) {
    const answer = await answerTo(context, game, command, flags);
    context.shell.answer({ value: answer.value, moves: answer.moves, rolls: answer.rolls }, () =>
      oddsReport(game, answer),
    );
  },
});
