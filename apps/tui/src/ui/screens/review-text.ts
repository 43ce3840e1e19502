import type { Review } from '../../core/analysis/review.js';
import { stepOf } from '../../core/records/match.js';
import { namesOf } from '../../core/settings/setup.js';
import { betterText, costOf, standing } from '../../reports/review.js';
import { capitalised } from '../../text/phrases.js';
import { type Rich, toned } from '../../text/rich.js';

/** What happened at a step and, if the player chose there, what the coach makes of it. */
export function commentary(review: Review, step: number): { readonly said: Rich; readonly notes: Rich[] } {
  const { game, record } = review.match;
  const decision = review.decisions.find((each) => each.step === step);
  const told = game.words.tell(stepOf(review.match, step), namesOf(record)).filter(Boolean).slice(0, 2).join(' ');
  const value = toned('muted', ` ${capitalised(review.measure)} ${standing(review, review.values[step] ?? 0)}.`);
  if (!decision) return { said: [step === 0 ? 'The game begins.' : told, value], notes: [] };
  const move = game.words.moveName(decision.move);
  const parting = decision.parMove ? toned('accent', ' You parted from par here.') : '';
  if (decision.move === decision.best)
    return {
      said: [
        'You chose ',
        toned('good', move),
        decision.choices > 1 ? ', which cost nothing.' : ', the only move.',
        parting || value,
      ],
      notes: [],
    };
  return {
    said: [
      'You chose ',
      toned(decision.grade ? 'bad' : 'strong', move),
      `, which ${decision.grade ? `was ${decision.grade} and ` : ''}cost ${costOf(review, decision).long}.`,
      parting,
    ],
    notes: [betterText(review, decision)],
  };
}
