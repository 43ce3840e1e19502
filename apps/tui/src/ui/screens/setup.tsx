import { type ReactNode, useState } from 'react';
import type { Game } from '../../core/contract/game.js';
import { Session } from '../../core/play/session.js';
import { draftSetup, setupDraft, setupFields, startDraft } from '../../core/play/setup-form.js';
import { loadKnownNames } from '../../core/records/people.js';
import { Job } from '../../core/task.js';
import { rulesReport } from '../../reports/game.js';
import { useJob } from '../components/use-job.js';
import { useServices } from '../context.js';
import { useNavigation } from '../navigation.js';
import { FormScreen } from './form.js';

export function SetupScreen({ game }: { readonly game: Game }): ReactNode {
  const services = useServices();
  const { replace } = useNavigation();
  const [draft, change] = useState(() => setupDraft(game, services.settings.get()));
  const [search] = useState(() => new Job(loadKnownNames(services.archive, services.settings.get())));
  const { result: known } = useJob(search);
  const setup = draftSetup(game, draft);
  return (
    <FormScreen
      title={game.title}
      captions={['set-up']}
      action={['Start', `Press Enter to play: ${game.words.variant(setup)}.`]}
      fields={setupFields(game, { ...draft, known })}
      about={rulesReport(game, setup)}
      change={change}
      submit={() =>
        replace({ screen: 'play', session: new Session(services, startDraft(game, draft, services.settings)) })
      }
    />
  );
}
