import { Box } from 'ink';
import { type ReactNode, useState } from 'react';
import { UsageError } from '../../match/errors.js';
import type { Field } from '../../match/field.js';
import type { RuleValue } from '../../match/game.js';
import { pickValue } from '../../match/values.js';
import { fit, graphemes, startOf } from '../../text/cells.js';
import type { Report } from '../../text/report.js';
import { joined, type Rich, toned, wrap } from '../../text/rich.js';
import { printable } from '../../text/safe.js';
import { Card } from '../components/card.js';
import { Lines } from '../components/lines.js';
import { Screen } from '../components/screen.js';
import { Scrollbar } from '../components/scrollbar.js';
import { useHost } from '../host.js';
import type { Binding } from '../input/bindings.js';
import { buttonFace } from '../input/buttons.js';
import { leftAndRight, upAndDown } from '../input/movement.js';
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

const LABEL_WIDTH = 9;
const FORM_WIDTH = 30;

/** The end of a long text, which is where the typing is. */
const endOf = (text: string, width: number): string =>
  graphemes(startOf(graphemes(text).reverse().join(''), width))
    .reverse()
    .join('');

function valueFace({ value, values, placeholder = '' }: Field<unknown>, isFocused: boolean): Rich {
  if (values) {
    const at = values.map(String).indexOf(String(value));
    if (!isFocused) return `  ${value}`;
    return joined(
      [
        at > 0 ? toned('accent', '◂') : ' ',
        toned('strong', String(value)),
        at < values.length - 1 ? toned('accent', '▸') : '',
      ],
      ' ',
    );
  }
  const text = isFocused ? endOf(String(value), 15) : String(value);
  return [
    '  ',
    toned(isFocused ? 'strong' : 'plain', text),
    isFocused ? toned('accent', '_') : '',
    toned('muted', text ? '' : placeholder),
  ];
}

/** Rows of options under one button, driven by the arrows. */
export function FormScreen<Draft>({ action, fields, about, change, submit, ...frame }: FormProps<Draft>): ReactNode {
  const { size, width, height, inset, textWidth } = useHost().layout;
  const [focus, setFocus] = useState(0);
  // What has been typed since the focus arrived. The first key replaces the old value, as in a selected field.
  const [typed, setTyped] = useState<string>();
  const [before, setBefore] = useState<RuleValue>('');
  const [problem, setProblem] = useState<string>();
  const field = fields[focus - 1];

  function moveTo(row: number): void {
    setFocus(row);
    setTyped(undefined);
    setProblem(undefined);
  }

  /** Goes on unless a number that was typed, or the action itself, is refused. */
  function unlessRefused(action: () => void): void {
    try {
      if (field?.values && typed) pickValue(field.label, typed, field.values);
      action();
    } catch (error) {
      if (!(error instanceof UsageError)) throw error;
      setProblem(error.message);
    }
  }

  function textBindings(edited: Field<Draft>): Binding[] {
    const { maxWidth = 20 } = edited;
    function write(text: string): void {
      const kept = startOf(text.slice(0, maxWidth * 8), maxWidth);
      setProblem(kept === text ? undefined : `Cut to ${maxWidth} columns, the most that fit.`);
      setTyped(kept);
      change(edited.with(kept));
    }
    return [
      {
        keys: ['enter'],
        help: ['enter', 'done'],
        run: () => moveTo(fields[focus] && !fields[focus].values ? focus + 1 : 0),
      },
      {
        keys: ['text'],
        help: ['a-z', 'type'],
        run: ({ text = '' }) => write((typed ?? '') + printable(text.replace(/[\r\n\t]+/g, ' '))),
      },
      {
        keys: ['backspace', 'delete'],
        help: ['bksp', 'erase'],
        minor: true,
        run: () => write(graphemes(String(edited.value)).slice(0, -1).join('')),
      },
    ];
  }

  function choiceBindings(edited: Field<Draft>, values: NonNullable<Field<Draft>['values']>): Binding[] {
    const isNumber = typeof edited.value === 'number';
    function write(digits: string): void {
      // Until the digits make a value, the field keeps the one it had before the typing began.
      const kept = typed === undefined ? edited.value : before;
      setBefore(kept);
      setTyped(digits);
      setProblem(undefined);
      change(edited.with(values.find((each) => String(each) === digits) ?? kept));
    }
    return [
      leftAndRight({
        at: values.indexOf(edited.value),
        count: values.length,
        meaning: 'change',
        moveTo(index) {
          moveTo(focus);
          change(edited.with(values[index] ?? edited.value));
        },
      }),
      {
        keys: [...'0123456789'],
        help: ['0-9', 'type'],
        minor: true,
        enabled: isNumber,
        run: ({ name }) => write(((typed ?? '') + name).slice(0, 6)),
      },
      { keys: ['backspace'], enabled: isNumber, run: () => write((typed ?? String(edited.value)).slice(0, -1)) },
    ];
  }

  const rows = upAndDown({
    at: focus,
    count: fields.length + 1,
    meaning: 'options',
    wraps: true,
    moveTo: (row) => unlessRefused(() => moveTo(row)),
  });
  const bindings: Binding[] = [
    ...(field ? (field.values ? choiceBindings(field, field.values) : textBindings(field)) : []),
    { keys: ['enter'], help: ['enter', action[0].toLowerCase()], run: () => unlessRefused(submit) },
    rows,
    { keys: ['tab'], run: () => rows.run({ name: 'down' }) },
  ];

  const isCompact = size === 'compact';
  const fieldLines = fields.map((each, index) => {
    const isFocused = index + 1 === focus;
    return [
      toned('accent', isFocused ? ' ▸ ' : '   '),
      toned(isFocused ? 'accent' : 'muted', fit(each.label, LABEL_WIDTH)),
      valueFace(isFocused && each.values && typed !== undefined ? { ...each, value: typed } : each, isFocused),
    ];
  });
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
        <Lines
          width={isCompact ? textWidth - 2 : FORM_WIDTH}
          lines={[buttonFace(action[0], focus === 0), '', ...fieldLines.slice(top, top + room)]}
        />
        <Box marginTop={2}>
          <Scrollbar top={top} rows={room} count={fields.length} />
        </Box>
        {!isCompact && <Card report={about} width={cardWidth} rows={room + 2} />}
      </Box>
      <Lines marginX={inset} marginTop={1} lines={wrap(explanation, textWidth)} />
    </Screen>
  );
}
