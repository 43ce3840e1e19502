import { Box, Text } from 'ink';
import type { ReactNode } from 'react';
import { type Field, nameValue } from '../../core/contract/field.js';
import { MAX_NAME_WIDTH } from '../../core/settings/setup.js';
import { fit, graphemes, keepStart, widthOf } from '../../text/cells.js';
import { Clickable } from '../components/clickable.js';
import { Toned } from '../components/text.js';
import type { Editing } from '../input/field-editing.js';

interface FieldProps {
  readonly field: Field<unknown>;
  /** Present for the field that has the focus. */
  readonly editing: Editing | undefined;
}

interface RowProps extends FieldProps {
  /** A longer label pushes its value along, and is never cut. */
  readonly labelWidth: number;
}

const LABEL_WIDTH = 10;
/** The mark before the label, and the arrows on each side of the value. */
const WIDTH_AROUND = 8;
const VALUE_WIDTH = MAX_NAME_WIDTH;

/** All the values line up after the longest label, unless that would leave too little room for a long name. */
export function chooseLabelWidth(fields: readonly Field<unknown>[], room: number): number {
  const longest = Math.max(LABEL_WIDTH, ...fields.map(({ label }) => widthOf(label)));
  return longest + WIDTH_AROUND + VALUE_WIDTH <= room ? longest : LABEL_WIDTH;
}

const measureLabel = ({ field, labelWidth }: RowProps): number => Math.max(labelWidth, widthOf(field.label));

/** What is being typed shows in place of the value, which it may not be yet. */
function showValue({ field, editing }: FieldProps): string {
  return editing?.typed ?? nameValue(field, field.value);
}

export function measureRow(props: RowProps): number {
  return measureLabel(props) + WIDTH_AROUND + Math.min(VALUE_WIDTH, widthOf(showValue(props)));
}

/** As much of the end of a text as fits. */
function keepEnd(characters: readonly string[], width: number): string {
  const backwards = keepStart(characters.toReversed().join(''), width);
  return graphemes(backwards).reverse().join('');
}

function Arrow({ name, text }: { readonly name: 'left' | 'right'; readonly text: string }): ReactNode {
  return (
    <Clickable as={{ name }}>
      <Toned tone="accent">{text}</Toned>
    </Clickable>
  );
}

function Option(props: FieldProps): ReactNode {
  const { value, values = [] } = props.field;
  const isFocused = props.editing !== undefined;
  const at = values.indexOf(value);
  return (
    <>
      {isFocused && at > 0 ? <Arrow name="left" text="◂ " /> : <Text>{'  '}</Text>}
      <Toned tone={isFocused ? 'strong' : 'plain'}>{showValue(props)}</Toned>
      {isFocused && at < values.length - 1 && <Arrow name="right" text=" ▸ " />}
    </>
  );
}

/** A long text shows the part around the caret. */
function FreeText(props: FieldProps): ReactNode {
  const { field, editing } = props;
  const characters = graphemes(showValue(props));
  const caret = editing?.caret ?? characters.length;
  const underCaret = characters[caret];
  const head = keepEnd(characters.slice(0, caret), VALUE_WIDTH);
  const tail = keepStart(characters.slice(caret + 1).join(''), VALUE_WIDTH - widthOf(head));
  const tone = editing ? 'strong' : 'plain';
  return (
    <Text wrap="truncate">
      {'  '}
      <Toned tone={tone}>{head}</Toned>
      {editing && <Toned tone={underCaret ? 'chosen' : 'accent'}>{underCaret ?? '_'}</Toned>}
      <Toned tone={tone}>{tail}</Toned>
      {characters.length === 0 && <Toned tone="muted">{field.placeholder ?? ''}</Toned>}
    </Text>
  );
}

/** A row of a form. */
export function FieldRow(props: RowProps): ReactNode {
  const { field, editing } = props;
  const Value = field.values ? Option : FreeText;
  const label = ` ${editing ? '▸' : ' '} ${fit(field.label, measureLabel(props))}`;
  return (
    <Box>
      <Box flexShrink={0}>
        <Toned tone={editing ? 'accent' : 'muted'}>{label}</Toned>
      </Box>
      <Value field={field} editing={editing} />
    </Box>
  );
}
