import type { OddsCommand } from '../core/contract/commands.js';
import type { Game } from '../core/contract/game.js';
import { reportOdds } from '../reports/odds.js';
import type { Definition } from './define.js';
import { listGameFlags, workOutAnswer } from './game-command.js';

export function defineOdds(game: Game, command: OddsCommand): Definition {
  return {
    description: `Find the best move in a position of ${game.title}, and see what each move is worth`,
    example: `odds ${game.id} ${command.example}`,
    flags: listGameFlags(game, command),
    async run(context, flags) {
      const answer = await workOutAnswer(context, game, command, flags);
      const json = { value: answer.value, moves: answer.moves, rolls: answer.rolls };
      context.shell.answer(json, () => reportOdds(game, answer));
    },
  };
}
