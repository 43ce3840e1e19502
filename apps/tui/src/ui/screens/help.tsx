import type { ReactNode } from 'react';
import { toned, wrap } from '../../text/rich.js';
import { useLayout, useServices, useSettings } from '../context.js';
import { spellArrows } from '../input/bindings.js';
import type { Help } from '../navigation.js';
import { PageScreen } from './page.js';

export function HelpScreen({ subject, text, keys }: Required<Help> & { readonly subject: string }): ReactNode {
  const { textWidth } = useLayout();
  const { symbols } = useSettings(useServices().settings);
  const names = keys.map(([name]) => (symbols === 'ascii' ? spellArrows(name) : name));
  const column = Math.max(...names.map((name) => name.length)) + 2;
  const lines = keys.flatMap(([, meaning], index) =>
    wrap(meaning, textWidth - column - 2).map((line, row) => ({
      text: [toned('strong', (row === 0 ? (names[index] ?? '') : '').padEnd(column)), line],
    })),
  );
  return <PageScreen title="Help" captions={[subject]} report={[...text, [{ heading: 'Keys' }, ...lines]]} />;
}
