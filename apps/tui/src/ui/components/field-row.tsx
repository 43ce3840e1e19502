import { Box, Text } from 'ink';
import type { ReactNode } from 'react';
import type { Field } from '../../core/settings/field.js';
import { fit, graphemes, startOf } from '../../text/cells.js';
import { Toned } from './text.js';

const LABEL_WIDTH = 9;

/** The end of a long text, which is where the typing is. */
const endOf = (text: string, width: number): string =>
  graphemes(startOf(graphemes(text).reverse().join(''), width))
    .reverse()
    .join('');

interface FieldProps {
  readonly field: Field<unknown>;
  readonly isFocused: boolean;
}

function Option({ field: { value, values = [] }, isFocused }: FieldProps): ReactNode {
  const at = values.map(String).indexOf(String(value));
  return (
    <>
      <Toned tone="accent">{isFocused && at > 0 ? '◂ ' : '  '}</Toned>
      <Toned tone={isFocused ? 'strong' : 'plain'}>{String(value)}</Toned>
      {isFocused && at < values.length - 1 && <Toned tone="accent"> ▸</Toned>}
    </>
  );
}

function FreeText({ field: { value, placeholder = '' }, isFocused }: FieldProps): ReactNode {
  const text = isFocused ? endOf(String(value), 15) : String(value);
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
