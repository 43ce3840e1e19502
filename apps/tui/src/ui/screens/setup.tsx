import { type ReactNode, useState } from 'react';
import type { Game } from '../../match/game.js';
import { Session } from '../../match/session.js';
import { draftSetup, setupDraft, setupFields, startDraft } from '../../match/setup-form.js';
import { rulesReport } from '../../reports/game.js';
import { useHost } from '../host.js';
import { FormScreen } from './form.js';
import { PlayScreen } from './play.js';

export function SetupScreen({ game }: { readonly game: Game }): ReactNode {
  const { club, replace } = useHost();
  const [draft, change] = useState(() => setupDraft(game, club.settings.get()));
  const setup = draftSetup(game, draft);
  return (
    <FormScreen
      title={game.title}
      captions={['set-up']}
      action={['Start', `Press Enter to play: ${game.words.variant(setup)}.`]}
      fields={setupFields(game, draft)}
      about={rulesReport(game, setup)}
      change={change}
      submit={() => replace(<PlayScreen session={new Session(club, startDraft(game, draft, club.settings))} />)}
    />
  );
}
