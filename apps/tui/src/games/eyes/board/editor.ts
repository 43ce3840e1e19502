import { range } from '../../../core/lists.js';
import { Recent } from '../../../core/recent.js';
import { fit } from '../../../text/cells.js';
import { drawParagraphs } from '../../../ui/art/prose.js';
import type { Editor, EditorScene } from '../../../ui/board/editor.js';
import type { Canvas } from '../../../ui/paint/canvas.js';
import type { Style } from '../../../ui/paint/palette.js';
import type { EyesValuation } from '../learn/explorer.js';
import { positionFields } from '../learn/fields.js';
import type { Scenario } from '../scenario.js';
import { otherScore, ownScore } from '../state.js';

const FORM_WIDTH = 23;
const LABEL_WIDTH = 11;

function drawForm(form: Canvas, { scenario, row, typed }: EditorScene<Scenario>): void {
  const fields = positionFields(scenario);
  const pitch = form.height >= 2 * fields.length + 1 ? 2 : 1;
  const top = (form.height - pitch * (fields.length - 1) - 1) >> 1;
  for (const [index, { label, value }] of fields.entries()) {
    const line = form.part(0, top + pitch * index, FORM_WIDTH, 1);
    const isFocused = index === row;
    line.clickable({ name: 'click:field', index });
    line.text(1, 0, `${isFocused ? '▸' : ' '} ${label}`, { fg: isFocused ? 'gold' : 'brass', bold: isFocused });
    line.text(LABEL_WIDTH + 5, 0, fit((isFocused && typed) || String(value), 3, 'right'), { fg: 'ivory', bold: true });
    for (const [x, glyph, name] of isFocused
      ? ([
          [3, '◂', 'left'],
          [9, '▸', 'right'],
        ] as const)
      : []) {
      const arrow = line.part(LABEL_WIDTH + x, 0, 1);
      arrow.text(0, 0, glyph, { fg: 'gold' });
      arrow.clickable({ name });
    }
  }
}

// Stepping a score redraws the map, which only the turn changes.
const maps = new Recent<boolean[][]>(2);

/** Where holding this turn beats rolling on: your score across, and theirs upwards. */
function drawMap(
  canvas: Canvas,
  { position, own, opponent }: Scenario,
  { holdMap: { isHoldBest } }: EyesValuation,
): void {
  const { target } = position.rules;
  const { solid } = canvas.terminal;
  const map = canvas.part(5, 1, canvas.width - 6, canvas.height - 2);
  const [columns, rows] = [map.width, map.height * (solid ? 2 : 1)];
  const scoreAt = (index: number, count: number): number => Math.round((index * (target - 1)) / (count - 1));
  const holds = maps.get(JSON.stringify([target, position.turn, own, opponent, columns, rows]), () =>
    range(1, rows).map((y) =>
      range(0, columns - 1).map((x) => isHoldBest(scoreAt(x, columns), scoreAt(rows - y, rows))),
    ),
  );
  map.fill('felt');
  for (const [y, line] of holds.entries()) {
    if (!solid) map.text(0, y, line.map((isHeld) => (isHeld ? '█' : '·')).join(''), { fg: 'wood' });
    else for (const [x, isHeld] of line.entries()) if (isHeld) map.pixel(x, y, 'gold');
  }
  const cellOf = (score: number, count: number): number => Math.round(Math.min(1, score / (target - 1)) * (count - 1));
  const here = map.part(
    cellOf(ownScore(position), columns),
    map.height - 1 - cellOf(otherScore(position), map.height),
    1,
    1,
  );
  here.text(0, 0, '●', { fg: solid ? 'ivory' : 'coral', bg: solid ? 'red' : undefined, bold: true });
  const label: Style = { fg: 'brass' };
  const top = canvas.part(5, 0, columns, 1);
  const legendEnd = top.text(top.text(0, 0, solid ? '■' : '█', { fg: solid ? 'gold' : 'wood' }), 0, ' hold', label);
  if (columns >= 32) top.text(top.text(legendEnd, 0, ' beats roll   ', label), 0, '● here', { fg: 'ivory' });
  canvas.text(0, 1, fit(String(target - 1), 4, 'right'), label);
  if (map.height >= 3) canvas.text(0, 1 + (map.height >> 1), 'They', label);
  canvas.text(3, canvas.height - 1, '0', label);
  const foot = canvas.part(5, canvas.height - 1, columns, 1);
  foot.aligned('centre', 0, 'You', label);
  foot.aligned('right', 0, String(target - 1), label);
}

/** The scores and the turn, beside the map. */
export const editor: Editor<Scenario> = {
  isForm: true,
  heightIn: (rows) => Math.max(5, Math.min(rows - 6, Math.round(rows * 0.6))),
  draw(well, scene) {
    const { scenario, valuation } = scene;
    const side = well.part(FORM_WIDTH + (well.width >= 100 ? 6 : 0), 0);
    well.fill('well');
    drawForm(well.part(well.width >= 100 ? 3 : 0, 0), scene);
    if (side.width < 18) return;
    const { seat, turn } = scenario.position;
    if (valuation && seat === scenario.own && turn.rollCount > 0 && scenario.winner === undefined)
      drawMap(side, scenario, valuation as EyesValuation);
    else
      drawParagraphs(side, [
        ['On your turn, once there is a stake, this maps where holding beats rolling.', { fg: 'brass' }],
      ]);
  },
  bindings: ({ row = 0 }, { focus }) => [{ keys: ['click:field'], run: ({ index = row }) => focus(index, 0) }],
};
