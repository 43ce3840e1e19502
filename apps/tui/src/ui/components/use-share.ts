import { use } from 'react';
import type { Review } from '../../core/analysis/review.js';
import { finish } from '../../core/task.js';
import { loadDayLines, loadShareLines, type ShareServices } from '../../reports/day-share.js';
import { chooseShareForm, type ShareForm } from '../../reports/share.js';
import { CopyContext, useServices, useSettings, useTerminal } from '../context.js';
import { chooseCapabilities } from '../paint/capabilities.js';

/** What to say once a result has been copied. */
export function useCopiedText(): string {
  const { page } = useTerminal();
  if (page) return 'Copied, with a link to the same dice. Paste it to a friend.';
  return 'Copied, if this terminal allows it. It is also left in the shell when you quit.';
}

function useShareServices(): ShareServices {
  const services = useServices();
  const { page } = useTerminal();
  return { ...services, pageAddress: page?.address };
}

function useShareForm(): ShareForm {
  const settings = useSettings(useServices().settings);
  const { repertoire } = chooseCapabilities(useTerminal(), settings);
  return chooseShareForm(repertoire);
}

/** Gives a function that copies a result, in the form that suits the terminal. */
export function useShare(): (review: Review) => void {
  const copy = use(CopyContext);
  const services = useShareServices();
  const form = useShareForm();
  return (review) => copy(finish(loadShareLines(services, review, form)).join('\n'));
}

/** Gives a function that copies the results of a whole day. */
export function useShareDay(): (date: string) => void {
  const copy = use(CopyContext);
  const services = useShareServices();
  const form = useShareForm();
  return (date) => copy(finish(loadDayLines(services, date, form)).join('\n'));
}
