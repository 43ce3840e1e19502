// The lessons as a list on the felt, under the names of their parts.
import type { Row } from '../../reports/rows.js';
import { widthOf } from '../../text/cells.js';
import { capitalised } from '../../text/phrases.js';
import { centreIn } from '../art/centre.js';
import { scrollTop } from '../layout.js';
import type { Canvas } from '../paint/canvas.js';

/** A row by its index, the heading of a part, or a free line between two parts. */
type ListLine = { readonly row: number } | { readonly heading: string } | 'gap';

/** The course has parts, such as "For a low score". A row's `about` names its part, which becomes a heading. */
function listLines(rows: readonly Row<unknown>[], hasGaps: boolean): ListLine[] {
  const lines: ListLine[] = [];
  for (const [index, { about }] of rows.entries()) {
    const startsPart = index === 0 || about !== rows[index - 1]?.about;
    if (startsPart && hasGaps && index > 0) lines.push('gap');
    if (startsPart && about) lines.push({ heading: capitalised(about) });
    lines.push({ row: index });
  }
  return lines;
}

function drawRow(line: Canvas, { label, about, isDone }: Row<unknown>, index: number, isFocused: boolean): void {
  const middle = centreIn(line.height, 1);
  // The last row opens the rules. It is not a lesson, so it has no part and no number.
  const text = `${isFocused ? '▸' : ' '} ${about ? `${index + 1}. ` : ''}${label}`;
  if (isFocused) line.fill('gold');
  line.text(1, middle, text, { fg: isFocused ? 'ink' : 'ivory', bold: isFocused });
  if (!isDone) return;
  const mark = widthOf(`${text} done`) + 2 <= line.width ? 'done ' : '● ';
  line.aligned('right', middle, mark, { fg: isFocused ? 'ink' : 'feltText' });
}

/** A low felt does without the gaps, and then shows only the lines around the focus. */
function fitLines(rows: readonly Row<unknown>[], focus: number, height: number): ListLine[] {
  const airy = listLines(rows, true);
  if (airy.length <= height) return airy;
  const tight = listLines(rows, false);
  const focusedLine = tight.findIndex((line) => typeof line === 'object' && 'row' in line && line.row === focus);
  const top = scrollTop(focusedLine, tight.length, height);
  return tight.slice(top, top + height);
}

export function drawLessonList(felt: Canvas, rows: readonly Row<unknown>[], focus: number): void {
  const lines = fitLines(rows, focus, felt.height);
  const pitch = Math.max(1, Math.min(3, Math.floor(felt.height / lines.length)));
  // A row of an even height could not have its words in the middle.
  const rowHeight = pitch === 3 ? 3 : 1;
  const margin = felt.width >= 40 ? 2 : 0;
  const top = Math.max(0, centreIn(felt.height, pitch * (lines.length - 1) + rowHeight));
  for (const [place, line] of lines.entries()) {
    if (line === 'gap') continue;
    const area = felt.part(margin, top + place * pitch, felt.width - 2 * margin, rowHeight);
    if ('heading' in line) area.text(1, centreIn(rowHeight, 1), line.heading, { fg: 'gold', bold: true });
    else {
      // The free row under a line takes its clicks too, which helps a finger.
      felt.part(margin, top + place * pitch, area.width, pitch).clickable({ name: 'click:row', index: line.row });
      drawRow(area, rows[line.row] as Row<unknown>, line.row, line.row === focus);
    }
  }
}
