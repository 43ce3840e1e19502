import { use } from 'react';
import type { Review } from '../../core/analysis/review.js';
import { shareFormFor, shareLines } from '../../reports/share.js';
import { CopyContext, useServices, useSettings, useTerminal } from '../context.js';
import { chooseCapabilities } from '../paint/capabilities.js';

export const COPIED = 'Copied, if this terminal allows it. It is also left in the shell when you quit.';

/** Gives a function that copies a result, in the form that suits the terminal. */
export function useShare(): (review: Review) => void {
  const copy = use(CopyContext);
  const settings = useSettings(useServices().settings);
  const { repertoire } = chooseCapabilities(useTerminal(), settings);
  return (review) => copy(shareLines(review, shareFormFor(repertoire)).join('\n'));
}
