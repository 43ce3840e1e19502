import type { ReactNode } from 'react';
import type { Block } from '../../text/report.js';
import { toned, wrap } from '../../text/rich.js';
import { useLayout, useServices, useSettings, useTerminal } from '../context.js';
import type { KeyHelp } from '../input/bindings.js';
import { spellArrows } from '../input/key-hints.js';
import type { Help } from '../navigation.js';
import { choosePageWidth, PageScreen } from './page.js';

/** The keys in one column, and their meanings wrapped in another. */
function listKeys(keys: KeyHelp, width: number): Block[] {
  const nameWidth = Math.max(...keys.map(([name]) => name.length)) + 2;
  const blocks: Block[] = [{ heading: 'Keys' }];
  for (const [name, meaning] of keys) {
    for (const [row, line] of wrap(meaning, width - nameWidth).entries()) {
      const label = row === 0 ? name : '';
      blocks.push({ text: [toned('strong', label.padEnd(nameWidth)), line] });
    }
  }
  return blocks;
}

/** In place of the keys, where there are none. */
const TOUCH_HELP: Block[] = [
  { heading: 'Touch' },
  { text: 'Tap tiles, dice, rows and buttons. Swipe up or down to scroll. All else is in the buttons at the bottom.' },
];

export function HelpScreen({ subject, text, keys }: Required<Help> & { readonly subject: string }): ReactNode {
  const width = choosePageWidth(useLayout());
  const { symbols } = useSettings(useServices().settings);
  const { page, isTouch } = useTerminal();
  // A page has nowhere to quit to.
  const listed = page ? keys.filter(([name]) => name !== 'q') : keys;
  const spelled: KeyHelp = symbols === 'ascii' ? listed.map(([name, meaning]) => [spellArrows(name), meaning]) : listed;
  const howTo = isTouch ? TOUCH_HELP : listKeys(spelled, width);
  return <PageScreen title="Help" captions={[subject]} report={[...text, howTo]} />;
}
