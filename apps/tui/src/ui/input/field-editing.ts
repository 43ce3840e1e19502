import type { Field } from '../../core/contract/field.js';
import type { RuleValue } from '../../core/contract/game.js';
import { graphemes, startOf } from '../../text/cells.js';
import { printable } from '../../text/safe.js';
import type { Binding } from './bindings.js';
import { DIGIT_KEYS } from './key-names.js';
import { leftAndRight } from './movement.js';

/** What has happened in a field since the focus arrived. */
export interface Editing {
  /** The first key replaces the old value, as in a selected field. */
  readonly typed?: string;
  /** The value from before the typing, which a field keeps until its digits make another. */
  readonly before?: RuleValue;
  readonly problem?: string | undefined;
}

type Edit = (value: RuleValue, editing: Editing) => void;

function textBindings(
  { value, maxWidth = 20, suggestions = [] }: Field<unknown>,
  { typed = '' }: Editing,
  edit: Edit,
): Binding[] {
  function write(text: string): void {
    const kept = startOf(text.slice(0, maxWidth * 8), maxWidth);
    edit(kept, { typed: kept, problem: kept === text ? undefined : `Cut to ${maxWidth} columns, the most that fit.` });
  }
  return [
    {
      keys: ['text'],
      help: ['a-z', 'type'],
      minor: true,
      run: ({ text = '' }) => write(typed + printable(text.replace(/[\r\n\t]+/g, ' '))),
    },
    {
      keys: ['backspace', 'delete'],
      help: ['bksp', 'erase'],
      minor: true,
      run: () => write(graphemes(String(value)).slice(0, -1).join('')),
    },
    { keys: ['alt+backspace', 'ctrl+backspace', 'ctrl+w'], run: () => write(String(value).replace(/\S*\s*$/, '')) },
    {
      keys: ['left', 'right'],
      help: ['←→', 'known names'],
      enabled: suggestions.some((each) => each !== value),
      run({ name }) {
        const at = suggestions.indexOf(String(value));
        edit(
          (name === 'right' ? suggestions[(at + 1) % suggestions.length] : suggestions.at(Math.max(0, at) - 1)) ??
            value,
          {},
        );
      },
    },
    { keys: ['ctrl+u'], run: () => write('') },
  ];
}

function choiceBindings(
  { value, values = [] }: Field<unknown>,
  { typed, before = value }: Editing,
  edit: Edit,
): Binding[] {
  const enabled = typeof value === 'number';
  const write = (digits: string): void =>
    edit(values.find((each) => String(each) === digits) ?? before, { typed: digits, before });
  return [
    leftAndRight({
      at: values.indexOf(value),
      count: values.length,
      meaning: 'change',
      moveTo: (index) => edit(values[index] ?? value, {}),
    }),
    {
      keys: DIGIT_KEYS,
      help: ['0-9', 'type'],
      minor: true,
      enabled,
      run: ({ name }) => write(((typed ?? '') + name).slice(0, 6)),
    },
    { keys: ['backspace'], enabled, run: () => write((typed ?? String(value)).slice(0, -1)) },
  ];
}

export function fieldBindings(field: Field<unknown>, editing: Editing, edit: Edit): Binding[] {
  return (field.values ? choiceBindings : textBindings)(field, editing, edit);
}
