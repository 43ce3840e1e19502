import { use } from 'react';
import type { Review } from '../../core/analysis/review.js';
import { shareFormFor, shareLines } from '../../reports/share.js';
import { repertoireOf } from '../../text/repertoire.js';
import { CopyContext, useServices, useSettings } from '../context.js';

export const COPIED = 'Copied, if this terminal allows it. It is also left in the shell when you quit.';

/** Gives a function that copies a result, in the form that suits the terminal. */
export function useShare(): (review: Review) => void {
  const copy = use(CopyContext);
  const { symbols } = useSettings(useServices().settings);
  return (review) => copy(shareLines(review, shareFormFor(repertoireOf(symbols, process))).join('\n'));
}
