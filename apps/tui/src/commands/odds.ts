import type { Game } from '../match/game.js';
import type { Inquiry, Odds } from '../match/inquiry.js';
import { oddsReport } from '../reports/inquiries.js';
import type { Definition } from './define.js';
import { inquire, inquiryFlags } from './inquiry.js';

export const odds = (game: Game, inquiry: Inquiry<Odds>): Definition => ({
  description: `Rank the moves in a position of ${game.title}`,
  example: `odds ${game.id} ${inquiry.example}`,
  flags: inquiryFlags(game, inquiry),
  async run(context, flags) {
    const answer = await inquire(context, game, inquiry, flags);
    context.shell.answer({ value: answer.value, moves: answer.moves }, () => oddsReport(game, answer));
  },
});
