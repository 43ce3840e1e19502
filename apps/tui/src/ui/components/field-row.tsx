import { Box, Text } from 'ink';
import type { ReactNode } from 'react';
import type { Field } from '../../core/contract/field.js';
import { MAX_NAME_WIDTH } from '../../core/settings/setup.js';
import { fit, graphemes, startOf, widthOf } from '../../text/cells.js';
import { Clickable } from './clickable.js';
import { Toned } from './text.js';

const LABEL_WIDTH = 10;

export const rowWidthOf = ({ value }: Field<unknown>): number =>
  LABEL_WIDTH + 6 + Math.min(MAX_NAME_WIDTH, widthOf(String(value)));

/** The end of a long text, which is where the typing is. */
const endOf = (text: string, width: number): string =>
  graphemes(startOf(graphemes(text).reverse().join(''), width))
    .reverse()
    .join('');

interface FieldProps {
  readonly field: Field<unknown>;
  readonly isFocused: boolean;
}

function Arrow({ name, text }: { readonly name: 'left' | 'right'; readonly text: string }): ReactNode {
  return (
    <Clickable as={{ name }}>
      <Toned tone="accent">{text}</Toned>
    </Clickable>
  );
}

function Option({ field: { value, values = [] }, isFocused }: FieldProps): ReactNode {
  const at = values.map(String).indexOf(String(value));
  return (
    <>
      {isFocused && at > 0 ? <Arrow name="left" text="◂ " /> : <Text>{'  '}</Text>}
      <Toned tone={isFocused ? 'strong' : 'plain'}>{String(value)}</Toned>
      {isFocused && at < values.length - 1 && <Arrow name="right" text=" ▸ " />}
    </>
  );
}

function FreeText({ field: { value, placeholder = '' }, isFocused }: FieldProps): ReactNode {
  const text = endOf(String(value), MAX_NAME_WIDTH);
  return (
    <Text wrap="truncate">
      {'  '}
      <Toned tone={isFocused ? 'strong' : 'plain'}>{text}</Toned>
      {isFocused && <Toned tone="accent">_</Toned>}
      {text === '' && <Toned tone="muted">{placeholder}</Toned>}
    </Text>
  );
}

/** A row of a form. */
export function FieldRow({ field, isFocused }: FieldProps): ReactNode {
  const Value = field.values ? Option : FreeText;
  return (
    <Box>
      <Box flexShrink={0}>
        <Toned
          tone={isFocused ? 'accent' : 'muted'}
        >{` ${isFocused ? '▸' : ' '} ${fit(field.label, LABEL_WIDTH)}`}</Toned>
      </Box>
      <Value field={field} isFocused={isFocused} />
    </Box>
  );
}
