import { Box } from 'ink';
import type { ReactNode } from 'react';
import type { Report } from '../../text/report.js';
import { toned, wrap } from '../../text/rich.js';
import { centreIn } from '../art/centre.js';
import { PushButton } from '../components/button.js';
import { Card } from '../components/card.js';
import { ScrollList } from '../components/scroll-list.js';
import { Lines, Toned } from '../components/text.js';
import { useLayout, useTerminal } from '../context.js';
import { scrollTop } from '../layout.js';
import { chooseLabelWidth, FieldRow, measureRow } from './field-row.js';
import { BUTTON, type Form } from './use-form.js';

interface FormViewProps {
  readonly form: Form;
  /** The label of the button. */
  readonly action: string;
  /** What is said of the button while it has the focus. */
  readonly explainAction: string;
  /** What the card says. */
  readonly about: Report;
}

interface RowsProps {
  readonly form: Form;
  readonly action: string;
  readonly labelWidth: number;
  readonly width: number;
  /** With the button's. */
  readonly height: number;
}

const FOLD = ' ↓ More rules and dice';
const NARROWEST_FORM = 32;
const CARD = { narrowest: 30, widest: 84, lowest: 5, highest: 32 };
/** The explanation always has this many rows, so that nothing moves as the focus does. */
const EXPLANATION_ROWS = 3;
/** Beside a tall card, the form stands where a form of this many rows would be in the middle. */
const USUAL_FORM_ROWS = 18;

/** The button, and the free row under it. */
const measureButton = (rowHeight: number): number => rowHeight + 1;

const countRows = ({ fields, foldsAt }: Form): number => (foldsAt === undefined ? fields.length : foldsAt + 1);

function measureForm({ fields, focus, editing }: Form, labelWidth: number): number {
  const widths = fields.map((field, index) =>
    measureRow({ field, labelWidth, editing: index === focus ? editing : undefined }),
  );
  return Math.max(NARROWEST_FORM, ...widths);
}

function Rows({ form, action, labelWidth, width, height }: RowsProps): ReactNode {
  const { fields, focus, editing, foldsAt } = form;
  const count = countRows(form);
  const { rowHeight } = useLayout();
  const rows = Math.floor((height - measureButton(rowHeight)) / rowHeight);

  function showRow(index: number): ReactNode {
    if (index === foldsAt) return <Toned tone="muted">{FOLD}</Toned>;
    const field = fields[index];
    return field && <FieldRow field={field} labelWidth={labelWidth} editing={index === focus ? editing : undefined} />;
  }

  return (
    <Box width={width} flexDirection="column" rowGap={1} flexShrink={0}>
      <Box flexShrink={0}>
        <PushButton label={action} index={0} isFocused={focus === BUTTON} />
      </Box>
      <ScrollList isClickable count={count} rows={rows} top={scrollTop(focus, count, rows)}>
        {showRow}
      </ScrollList>
    </Box>
  );
}

/** The button and the fields, what the one in focus means, and a card beside them or, in a narrow window, below. */
export function FormView({ form, action, explainAction, about }: FormViewProps): ReactNode {
  const { width, height, gap, inset, textWidth, rowHeight } = useLayout();
  const { isTouch } = useTerminal();
  const labelWidth = chooseLabelWidth(form.fields, textWidth);
  const formWidth = Math.min(textWidth, measureForm(form, labelWidth));
  const cardWidth = Math.min(CARD.widest, width - inset - formWidth - 1);
  const isCardBeside = cardWidth >= CARD.narrowest;
  const wholeWidth = isCardBeside ? formWidth + 1 + cardWidth : textWidth;

  const { problem } = form.editing;
  const aboutAction = isTouch ? explainAction.replace('Press Enter', `Tap ${action}`) : explainAction;
  const said = problem ? toned('bad', problem) : (form.field?.explain ?? aboutAction);
  const explanation = wrap(said, wholeWidth - inset);
  const explanationRows = Math.max(EXPLANATION_ROWS, explanation.length);
  const freeRows = height - 1 - explanationRows;

  if (isCardBeside) {
    const cardRows = Math.min(CARD.highest * rowHeight, freeRows);
    const formTop = Math.max(0, centreIn(cardRows, USUAL_FORM_ROWS * rowHeight));
    const left = Math.max(inset, centreIn(width, wholeWidth));
    return (
      <Box marginLeft={left} marginTop={centreIn(freeRows, cardRows)} flexDirection="column" flexShrink={0}>
        <Box height={cardRows} columnGap={1}>
          <Box marginTop={formTop}>
            <Rows form={form} action={action} labelWidth={labelWidth} width={formWidth} height={cardRows - formTop} />
          </Box>
          <Card report={about} width={cardWidth} height={cardRows} />
        </Box>
        <Lines marginTop={1} lines={explanation} />
      </Box>
    );
  }

  const formRows = Math.min(freeRows, measureButton(rowHeight) + countRows(form) * rowHeight);
  const rowsLeft = freeRows - formRows;
  const cardRows = rowsLeft > CARD.lowest ? rowsLeft - gap : rowsLeft;
  const hasCard = cardRows >= CARD.lowest;
  // With no card, the explanation stands in the middle of the rows that are left.
  const upperRows = hasCard ? formRows : formRows + Math.floor(rowsLeft / 2);
  return (
    <Box marginLeft={inset} flexDirection="column" flexShrink={0}>
      <Box height={upperRows}>
        <Rows
          form={form}
          action={action}
          labelWidth={labelWidth}
          width={isTouch ? textWidth : formWidth}
          height={upperRows}
        />
      </Box>
      <Lines marginTop={1} height={explanationRows} lines={explanation} />
      {hasCard && <Card report={about} width={wholeWidth} height={cardRows} />}
    </Box>
  );
}
