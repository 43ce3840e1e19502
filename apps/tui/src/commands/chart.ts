import type { ChartCommand } from '../core/contract/commands.js';
import type { Game } from '../core/contract/game.js';
import { makeChartCsv, reportChart } from '../reports/chart.js';
import type { Definition } from './define.js';
import { listGameFlags, workOutAnswer } from './game-command.js';
import { CSV_FLAG, printCsv, wantsCsv } from './shell/csv.js';

export function defineChart(game: Game, command: ChartCommand): Definition {
  return {
    description: `Print the best move for every position and roll of ${game.title}`,
    example: `chart ${game.id} ${command.example}`,
    flags: listGameFlags(game, command, CSV_FLAG),
    async run(context, flags) {
      const isCsv = wantsCsv(flags);
      const answer = await workOutAnswer(context, game, command, flags);
      if (isCsv) await printCsv(makeChartCsv(answer));
      else context.shell.answer({ rows: answer.rows }, () => reportChart(game, answer));
    },
  };
}
