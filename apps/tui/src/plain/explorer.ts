import type { Valuation } from '../core/contract/explorer.js';
import type { Field } from '../core/contract/field.js';
import type { Game } from '../core/contract/game.js';
import { UsageError } from '../core/errors.js';
import type { Course } from '../core/learn/course.js';
import type { LearnServices } from '../core/learn/quiz.js';
import { pickValue } from '../core/pick-value.js';
import { branchesOf, comparisonReport, pairOf, valuationReport } from '../reports/valuation.js';
import { listOf } from '../text/phrases.js';
import type { Report } from '../text/report.js';
import { quoted } from '../text/safe.js';
import { plainTyping } from '../text/typing.js';
import { type Dialogue, isLeaving } from './dialogue.js';

/** The words of a roll or a move, whatever their order and what parts them. */
const wordsIn = (text: string): string =>
  text
    .toLowerCase()
    .split(/[\s,+-]+/)
    .filter(Boolean)
    .sort()
    .join(' ');

const rankIn = (game: Game, valuation: Valuation, typed: string): number =>
  branchesOf(valuation).findIndex(({ name }) =>
    [name, game.words.moveName(name)].map(wordsIn).includes(wordsIn(typed)),
  );

/** Throws a `UsageError` that lists what could have been typed. */
function rankOf(game: Game, valuation: Valuation, typed: string): number {
  const rank = rankIn(game, valuation, typed);
  if (rank >= 0) return rank;
  const names = branchesOf(valuation).map(({ name }) => game.words.moveName(name));
  const ways = names.length > 0 ? `From here, type ${listOf(names, 'or')}` : 'This line is at its end';
  throw new UsageError(`${quoted(typed)} leads nowhere. ${ways}. Type help for the rest.`);
}

function helpReport(fields: readonly Field<unknown>[]): Report {
  const settings = fields.map(({ label, value }) => `${label.toLowerCase()} ${value}`);
  return [
    [
      { text: 'Type a roll or a move to step forward, and undo to step back.' },
      { text: 'To set two moves side by side, type both, such as: 8 vs 3+5, or roll vs hold.' },
      { text: `To change anything, type its name and a value. Now: ${settings.join('; ')}.` },
      { text: 'Type back or quit to leave. Nothing is saved.' },
    ],
  ];
}

/** The explorer as a dialogue. Gives what it last showed. */
export async function explorePlainly(
  services: LearnServices,
  io: Dialogue,
  { game, explorer }: Course,
  start: unknown,
): Promise<Valuation> {
  const line: { readonly scenario: unknown; readonly valuation: Valuation }[] = [];
  async function visit(scenario: unknown): Promise<void> {
    const valuation = await io.wait('Working out the odds', explorer.evaluate(scenario, services.solverCache));
    line.push({ scenario, valuation });
    io.show(valuationReport(game, valuation));
  }

  async function follow(answer: string, { scenario, valuation }: (typeof line)[number]): Promise<void> {
    const fields = [...explorer.positionFields(scenario), ...explorer.ruleFields(scenario)];
    const [first = '', second] = answer.split(/ +(?:vs?\.?|against) +/);
    // "One die" is both a move and a rule.
    const field =
      rankIn(game, valuation, first) < 0 &&
      fields.find(({ label }) => `${answer} `.startsWith(`${label.toLowerCase()} `));
    if (answer === 'help' || answer === '?') io.show(helpReport(fields));
    else if (answer === 'undo' || answer === 'u') {
      const before = line.at(-2);
      if (!before) throw new UsageError('This is where the line starts.');
      line.pop();
      io.show(valuationReport(game, before.valuation));
    } else if (field) {
      const typed = answer.slice(field.label.length).trim();
      await visit(field.with(field.values ? pickValue(field.label, typed, field.values) : typed));
    } else if (second !== undefined && valuation.moves.length > 0)
      io.show(
        comparisonReport(
          game,
          valuation,
          pairOf(valuation, rankOf(game, valuation, first), rankOf(game, valuation, second)),
        ),
      );
    else await visit(branchesOf(valuation)[rankOf(game, valuation, answer)]?.scenario);
  }

  await visit(start);
  for (;;) {
    const here = line.at(-1) as (typeof line)[number];
    const { valuation } = here;
    const step = valuation.moves.length > 0 ? 'a move, A vs B, ' : valuation.rolls.length > 0 ? 'a roll, ' : '';
    const typed = await io.ask(`What next? (${step}undo, help or back)`);
    if (isLeaving(typed)) return valuation;
    try {
      await follow(plainTyping(typed).toLowerCase(), here);
    } catch (error) {
      if (!(error instanceof UsageError)) throw error;
      io.reply(error.message);
    }
  }
}
