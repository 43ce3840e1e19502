import { type ReactNode, useRef, useState } from 'react';
import type { Game } from '../../core/contract/game.js';
import { Session } from '../../core/play/session.js';
import { keepDraft, listSetupFields, previewSetup, recallDraft, startDraft } from '../../core/play/setup-form.js';
import { loadKnownNames } from '../../core/records/people.js';
import { Job } from '../../core/task.js';
import { reportRules } from '../../reports/game.js';
import { useJob } from '../components/use-job.js';
import { useServices } from '../context.js';
import { useOnLeaving } from '../form/use-on-leaving.js';
import { useNavigation } from '../navigation.js';
import { FormScreen } from './form.js';

export function SetupScreen({ game }: { readonly game: Game }): ReactNode {
  const services = useServices();
  const { archive, settings } = services;
  const { replace } = useNavigation();
  const [untouched] = useState(() => recallDraft(game, settings.get()));
  const [draft, change] = useState(untouched);
  const [search] = useState(() => new Job(loadKnownNames(archive, settings.get())));
  const { result: known } = useJob(search);
  const hasStarted = useRef(false);

  useOnLeaving(() => {
    if (!hasStarted.current && draft !== untouched) keepDraft(game, draft, settings);
  });

  function start(): void {
    const record = startDraft(game, draft, settings);
    hasStarted.current = true;
    replace({ screen: 'play', session: new Session(services, record) });
  }

  const setup = previewSetup(game, draft);
  // The Dice row may be folded away, and real dice should come as no surprise.
  const dice = draft.dice === 'real' ? ', with your own dice' : '';
  return (
    <FormScreen
      title={game.title}
      captions={['set-up']}
      action="Start"
      explainAction={`Press Enter to play: ${game.words.variant(setup)}${dice}.`}
      fields={listSetupFields(game, { ...draft, known })}
      about={reportRules(game, setup)}
      change={change}
      submit={start}
    />
  );
}
