import type { Decision, Review } from '../../match/review.js';
import { namesOf } from '../../match/setup.js';
import { betterText, costOf, noMistakesText, standing } from '../../reports/review.js';
import { capitalised } from '../../text/phrases.js';
import { columnWidths, tableRow } from '../../text/report.js';
import { type Rich, toned, wrap } from '../../text/rich.js';
import { buttonFace } from '../input/buttons.js';
import { type Layout, scrollTop } from '../layout.js';

/** What happened at a step and, if the player chose there, what the coach makes of it. */
export function commentary(review: Review, step: number): { readonly said: Rich; readonly notes: Rich[] } {
  const { game, record, states } = review.match;
  const decision = review.decisions.find((each) => each.step === step);
  const told = game.words.tell(states[step], namesOf(record)).filter(Boolean).slice(0, 2).join(' ');
  const value = toned('muted', ` ${capitalised(review.measure)} ${standing(review, review.values[step] ?? 0)}.`);
  if (!decision) return { said: [step === 0 ? 'The game begins.' : told, value], notes: [] };
  const move = game.words.moveName(decision.move);
  if (decision.move === decision.best)
    return {
      said: [
        'You chose ',
        toned('good', move),
        decision.choices > 1 ? ', which cost nothing.' : ', the only move.',
        value,
      ],
      notes: [],
    };
  return {
    said: [
      'You chose ',
      toned(decision.grade ? 'bad' : 'strong', move),
      `, which ${decision.grade ? `was ${decision.grade} and ` : ''}cost ${costOf(review, decision).long}.`,
    ],
    notes: [betterText(review, decision)],
  };
}

export function mistakeLines(
  review: Review,
  mistakes: readonly Decision[],
  focus: number,
  rows: number,
  { size, textWidth }: Layout,
): Rich[] {
  if (mistakes.length === 0) return wrap(toned('good', noMistakesText(review)), textWidth);
  const { words } = review.match.game;
  const cells = [
    [
      'Round',
      'Position',
      'You',
      'Best',
      'Cost',
      size === 'compact' ? '' : focus >= 0 && focus < mistakes.length ? `(${focus + 1} of ${mistakes.length})` : '',
    ],
    ...mistakes.map((mistake) => [
      String(mistake.round),
      words.position(review.match.states[mistake.step]),
      words.moveName(mistake.move),
      words.moveName(mistake.best),
      costOf(review, mistake).short,
      mistake.grade ?? '',
    ]),
  ].map((row) => (size === 'compact' ? row.slice(2) : row));
  const widths = columnWidths(cells);
  const [heads = '', ...texts] = cells.map((row) => tableRow(row, widths, size === 'compact' ? 'llr' : 'rlllr'));
  const list = [...texts, 'Practise these'].map((text, index) => buttonFace(text, index === focus));
  const top = scrollTop(focus, list.length, rows - 1);
  return [toned('muted', `   ${heads}`), ...list.slice(top, top + rows - 1)];
}
