import { Box } from 'ink';
import { type ReactNode, useState } from 'react';
import type { RuleValue } from '../../core/contract/game.js';
import { UsageError } from '../../core/errors.js';
import type { Field } from '../../core/settings/field.js';
import { pickValue } from '../../core/values.js';
import type { Report } from '../../text/report.js';
import { toned, wrap } from '../../text/rich.js';
import { Choice } from '../components/button.js';
import { Card } from '../components/card.js';
import { FieldRow } from '../components/field-row.js';
import { Screen } from '../components/screen.js';
import { ScrollList } from '../components/scroll-list.js';
import { Lines } from '../components/text.js';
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
}

const FORM_WIDTH = 30;

/** Rows of options under one button, driven by the arrows. */
export function FormScreen<Draft>({ action, fields, about, change, submit, ...frame }: FormProps<Draft>): ReactNode {
  const { size, width, height, inset, textWidth } = useLayout();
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

  const isText = (each: Field<Draft> | undefined): boolean => each !== undefined && !each.values;
  const rows = upAndDown({ at: focus, count: fields.length + 1, meaning: 'options', wraps: true, moveTo });
  const bindings: Binding[] = [
    isText(field)
      ? { keys: ['enter'], help: ['enter', 'done'], run: () => moveTo(isText(fields[focus]) ? focus + 1 : 0) }
      : { keys: ['enter'], help: ['enter', action[0].toLowerCase()], run: () => unlessRefused(submit) },
    ...(field ? fieldBindings(field, editing, edit) : []),
    rows,
    { keys: ['tab'], run: () => rows.run({ name: 'down' }) },
  ];

  const isCompact = size === 'compact';
  // What is typed shows in place of the value, which it may not be yet.
  const shown = fields.map((each) => (each === field && typed !== undefined ? { ...each, value: typed } : each));
  const explainRows = isCompact ? 3 : 2;
  const room = Math.min(16, height - explainRows - 3 - inset);
  const top = scrollTop(focus - 1, fields.length, room);
  const explanation = problem ? toned('bad', problem) : (field?.explain ?? action[1]);
  const cardWidth = Math.min(66, width - FORM_WIDTH - 2);
  return (
    <Screen {...frame} bindings={bindings} help={{ text: about }}>
      <Box
        marginLeft={inset}
        marginTop={size === 'roomy' ? 5 : 0}
        height={room + 2}
        justifyContent="space-between"
        flexShrink={0}
      >
        <Box width={isCompact ? textWidth : FORM_WIDTH + 1} flexDirection="column" rowGap={1}>
          <Choice label={action[0]} isFocused={focus === 0} />
          <ScrollList count={fields.length} rows={room} top={top}>
            {(index) => shown[index] && <FieldRow field={shown[index]} isFocused={index === focus - 1} />}
          </ScrollList>
        </Box>
        {!isCompact && <Card report={about} width={cardWidth} rows={room + 2} />}
      </Box>
      <Lines marginX={inset} marginTop={1} lines={wrap(explanation, textWidth)} />
    </Screen>
  );
}
