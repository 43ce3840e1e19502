import type { ReactNode } from 'react';
import type { Report } from '../../text/report.js';
import { toned, wrap } from '../../text/rich.js';
import { useHost } from '../host.js';
import { spellArrows } from '../input/bindings.js';
import { PageScreen } from './page.js';

export type KeyHelp = readonly (readonly [keys: string, meaning: string])[];

export interface Help {
  readonly text: Report;
  /** By default, the keys that work at the moment. */
  readonly keys?: KeyHelp;
}

export function HelpScreen({ subject, text, keys }: Required<Help> & { readonly subject: string }): ReactNode {
  const { layout, club } = useHost();
  const names = keys.map(([name]) => (club.settings.get().symbols === 'ascii' ? spellArrows(name) : name));
  const column = Math.max(...names.map((name) => name.length)) + 2;
  const lines = keys.flatMap(([, meaning], index) =>
    wrap(meaning, layout.textWidth - column - 2).map((line, row) => ({
      text: [toned('strong', (row === 0 ? (names[index] ?? '') : '').padEnd(column)), line],
    })),
  );
  return <PageScreen title="Help" captions={[subject]} report={[...text, [{ heading: 'Keys' }, ...lines]]} />;
}
