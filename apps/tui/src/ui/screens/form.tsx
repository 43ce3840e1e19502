import { Box } from 'ink';
import { type ReactNode, useState } from 'react';
import type { Field } from '../../core/contract/field.js';
import type { RuleValue } from '../../core/contract/game.js';
import { UsageError } from '../../core/errors.js';
import { pickValue } from '../../core/pick-value.js';
import type { Report } from '../../text/report.js';
import { toned, wrap } from '../../text/rich.js';
import { ButtonRow } from '../components/button.js';
import { Card } from '../components/card.js';
import { FieldRow, rowWidthOf } from '../components/field-row.js';
import { Screen } from '../components/screen.js';
import { ScrollList } from '../components/scroll-list.js';
import { Lines, Toned } from '../components/text.js';
import { useLayout } from '../context.js';
import type { Binding } from '../input/bindings.js';
import { type Editing, fieldBindings } from '../input/field-editing.js';
import { upAndDown } from '../input/movement.js';
import { scrollTop } from '../layout.js';

interface FormProps<Draft> {
  readonly title: string;
  readonly captions?: readonly string[];
  /** The first row, which has the focus to begin with, and the line that explains it. */
  readonly action: readonly [label: string, explain: string];
  readonly fields: readonly Field<Draft>[];
  /** Shown beside the form when there is room, and as its help. */
  readonly about: Report;
  change(draft: Draft): void;
  /** May refuse with a `UsageError`, which is shown. */
  submit(): void;
  /** What Esc does, where that is not to go back a screen. */
  cancel?(): void;
}

const [NARROWEST_CARD, WIDEST_CARD, LOWEST_CARD] = [30, 84, 5];

/** Rows of options under one button, driven by the arrows. */
export function FormScreen<Draft>({
  action,
  fields,
  about,
  change,
  submit,
  cancel,
  ...frame
}: FormProps<Draft>): ReactNode {
  const { width, height, inset, textWidth } = useLayout();
  const [focus, setFocus] = useState(0);
  const [editing, setEditing] = useState<Editing>({});
  const { typed, problem } = editing;
  const field = fields[focus - 1];

  /** Goes on unless a number that was typed, or the action itself, is refused. */
  function unlessRefused(next: () => void): void {
    try {
      if (field?.values && typed) pickValue(field.label, typed, field.values);
      next();
    } catch (error) {
      if (!(error instanceof UsageError)) throw error;
      setEditing({ ...editing, problem: error.message });
    }
  }

  const moveTo = (row: number): void =>
    unlessRefused(() => {
      setFocus(row);
      setEditing({});
    });

  function edit(value: RuleValue, next: Editing): void {
    setEditing(next);
    if (field) change(field.with(value));
  }

  function cycle(): void {
    const next = field?.values?.[(field.values.indexOf(field.value) + 1) % field.values.length];
    if (next !== undefined) edit(next, {});
  }

  const isText = (each: Field<Draft> | undefined): boolean => each !== undefined && !each.values;
  const rows = upAndDown({ at: focus, count: fields.length + 1, meaning: 'options', wraps: true, moveTo });
  const bindings: Binding[] = [
    isText(field)
      ? { keys: ['enter'], help: ['enter', 'done'], run: () => moveTo(isText(fields[focus]) ? focus + 1 : 0) }
      : { keys: ['enter'], help: ['enter', action[0].toLowerCase()], run: () => unlessRefused(submit) },
    ...(field ? fieldBindings(field, editing, edit) : []),
    rows,
    { keys: ['escape'], help: ['esc', 'back'], enabled: cancel !== undefined, run: () => cancel?.() },
    { keys: ['tab'], run: () => rows.run({ name: 'down' }) },
    { keys: ['click:button'], run: () => unlessRefused(submit) },
    { keys: ['click:row'], run: ({ index = 0 }) => (index + 1 === focus ? cycle() : moveTo(index + 1)) },
  ];

  const firstDetail = fields.findIndex(({ isDetail }) => isDetail);
  const foldsAt = firstDetail >= 0 && focus <= firstDetail ? firstDetail : undefined;
  const count = foldsAt === undefined ? fields.length : foldsAt + 1;
  // What is typed shows in place of the value, which it may not be yet.
  const shown = fields.map((each) => (each === field && typed !== undefined ? { ...each, value: typed } : each));
  const formWidth = Math.min(textWidth, Math.max(28, ...shown.map(rowWidthOf)) + 2);
  const cardWidth = Math.min(WIDEST_CARD, width - inset - formWidth - 1);
  const hasCard = cardWidth >= NARROWEST_CARD;
  const wholeWidth = hasCard ? formWidth + 1 + cardWidth : textWidth;
  const explanation = wrap(problem ? toned('bad', problem) : (field?.explain ?? action[1]), wholeWidth - inset);
  const free = height - 1 - Math.max(3, explanation.length);
  // With no room for the card beside the form, it goes under it if there is room there.
  const rowsBelow = hasCard ? 0 : free - count - 2;
  const upper = rowsBelow >= LOWEST_CARD ? count + 2 : Math.min(32, free);
  const room = upper - 2;
  const above = hasCard ? Math.max(0, (room - 16) >> 1) : 0;
  return (
    <Screen {...frame} bindings={bindings} help={{ text: about }}>
      <Box
        width={wholeWidth}
        marginLeft={Math.max(inset, (width - wholeWidth) >> 1)}
        marginTop={hasCard ? Math.max(0, (height - upper - 4) >> 1) : 0}
        flexDirection="column"
        flexShrink={0}
      >
        <Box height={upper} columnGap={1}>
          <Box width={formWidth} marginTop={above} flexDirection="column" rowGap={1} flexShrink={0}>
            <ButtonRow labels={[action[0]]} focus={focus} />
            <ScrollList isClickable count={count} rows={room} top={scrollTop(focus - 1, count, room)}>
              {(index) =>
                index === foldsAt ? (
                  <Toned tone="muted">{' ↓ Single rules'}</Toned>
                ) : (
                  shown[index] && <FieldRow field={shown[index]} isFocused={index === focus - 1} />
                )
              }
            </ScrollList>
          </Box>
          {hasCard && <Card report={about} width={cardWidth} height={upper} />}
        </Box>
        <Lines marginTop={1} minHeight={3} lines={explanation} />
        {rowsBelow >= LOWEST_CARD && <Card report={about} width={wholeWidth} height={rowsBelow} />}
      </Box>
    </Screen>
  );
}
