// The explorer's race: the scores and the turn as a form, beside a map of where to hold.

import { stakeOf } from '@boxcars/eyes-have-it';
import type { Field } from '../../../core/contract/field.js';
import { range } from '../../../core/lists.js';
import { Recent } from '../../../core/recent.js';
import { fit } from '../../../text/cells.js';
import { pickFirstThatFits } from '../../../text/fitting.js';
import { centreIn } from '../../../ui/art/centre.js';
import type { Editor, EditorScene } from '../../../ui/board/editor.js';
import type { Canvas } from '../../../ui/paint/canvas.js';
import type { Style } from '../../../ui/paint/palette.js';
import type { EyesValuation, HoldMap } from '../learn/explorer.js';
import type { Scenario } from '../scenario.js';

const FORM_WIDTH = 24;
/** Where the parts of a field's line start. */
const FIELD = { label: 1, leftArrow: 15, value: 17, valueWidth: 3, rightArrow: 21 };

function drawArrow(line: Canvas, left: number, direction: 'left' | 'right'): void {
  const arrow = line.part(left, 0, 1);
  arrow.text(0, 0, direction === 'left' ? '◂' : '▸', { fg: 'gold' });
  arrow.clickable({ name: direction });
}

function drawField(line: Canvas, { label }: Field<Scenario>, shown: string, isFocused: boolean): void {
  const style: Style = isFocused ? { fg: 'gold', bold: true } : { fg: 'brass' };
  line.text(FIELD.label, 0, `${isFocused ? '▸' : ' '} ${label}`, style);
  line.text(FIELD.value, 0, fit(shown, FIELD.valueWidth, 'right'), { fg: 'ivory', bold: true });
  if (!isFocused) return;
  drawArrow(line, FIELD.leftArrow, 'left');
  drawArrow(line, FIELD.rightArrow, 'right');
}

function drawForm(form: Canvas, { fields, row, typed }: EditorScene<Scenario>): void {
  const pitch = form.height > 2 * fields.length ? 2 : 1;
  const top = centreIn(form.height, pitch * (fields.length - 1) + 1);
  for (const [index, field] of fields.entries()) {
    const line = form.part(0, top + pitch * index, FORM_WIDTH, 1);
    const isFocused = index === row;
    line.clickable({ name: 'click:field', index });
    drawField(line, field, isFocused && typed ? typed : String(field.value), isFocused);
  }
}

// Changing a score redraws the map, but only the turn changes what is on it.
const knownMaps = new Recent<boolean[][]>(2);

/** Whether to hold at each point of a grid. The top row comes first, and has the opponent's highest score. */
function sampleMap(scenario: Scenario, { turn, isHoldBest }: HoldMap, columns: number, rows: number): boolean[][] {
  const { target } = scenario.position.rules;
  const findScore = (index: number, count: number): number => Math.round((index * (target - 1)) / (count - 1));
  const sampleRow = (other: number): boolean[] =>
    range(0, columns - 1).map((x) => isHoldBest(findScore(x, columns), other));
  const key = JSON.stringify([target, turn, scenario.own, scenario.opponent, columns, rows]);
  return knownMaps.get(key, () => range(1, rows).map((y) => sampleRow(findScore(rows - y, rows))));
}

function paintHolds(map: Canvas, scenario: Scenario, holdMap: HoldMap): void {
  const { solid } = map.terminal;
  const holds = sampleMap(scenario, holdMap, map.width, solid ? 2 * map.height : map.height);
  map.fill('felt');
  for (const [y, row] of holds.entries()) {
    if (!solid) {
      map.text(0, y, row.map((isHeld) => (isHeld ? '█' : '·')).join(''), { fg: 'wood' });
      continue;
    }
    for (const [x, isHeld] of row.entries()) {
      if (isHeld) map.pixel(x, y, 'gold');
    }
  }
}

function chooseMarkerStyle({ terminal }: Canvas): Style {
  return terminal.solid ? { fg: 'ivory', bg: 'red', bold: true } : { fg: 'coral', bold: true };
}

function drawMarker(map: Canvas, { position, own }: Scenario): void {
  const { scores, rules } = position;
  const findCell = (score: number, cells: number): number =>
    Math.round(Math.min(1, score / (rules.target - 1)) * (cells - 1));
  const x = findCell(scores[own], map.width);
  const y = map.height - 1 - findCell(scores[own === 0 ? 1 : 0], map.height);
  map.text(x, y, '●', chooseMarkerStyle(map));
}

const LABEL: Style = { fg: 'brass' };

const KEY_WIDTH = '■ hold ■ roll ● now'.length;

/** A heading, and the key to the map's two colours and its marker. */
function drawLegend(line: Canvas, { turn }: HoldMap): void {
  const { solid } = line.terminal;
  const stake = stakeOf(turn);
  const headings = [
    `The best move with ${stake} at stake, by the scores:  `,
    `With ${stake} at stake: `,
    `At ${stake}: `,
    '',
  ];
  let x = line.text(0, 0, pickFirstThatFits(headings, line.width - KEY_WIDTH), LABEL);
  x = line.text(x, 0, solid ? '■' : '█', { fg: solid ? 'gold' : 'wood' });
  x = line.text(x, 0, ' hold ', LABEL);
  x = line.text(x, 0, solid ? '■' : '·', { fg: solid ? 'felt' : 'wood' });
  x = line.text(x, 0, ' roll', LABEL);
  if (line.width < KEY_WIDTH) return;
  x = line.text(x + 1, 0, '●', chooseMarkerStyle(line));
  line.text(x, 0, ' now', LABEL);
}

/** A wide map has room on its left for the name of that axis. */
const AXIS = { name: 'Opponent', namedWidth: 9, bareWidth: 4, namedFrom: 40 };

/** Where holding beats rolling on: your score across, and your opponent's upwards. */
function drawMap(canvas: Canvas, scenario: Scenario, holdMap: HoldMap): void {
  const highest = String(scenario.position.rules.target - 1);
  const isNamed = canvas.width >= AXIS.namedFrom;
  const left = isNamed ? AXIS.namedWidth : AXIS.bareWidth;
  const width = canvas.width - left - 1;
  const map = canvas.part(left, 1, width, canvas.height - 2);
  drawLegend(canvas.part(left, 0, width, 1), holdMap);
  paintHolds(map, scenario, holdMap);
  drawMarker(map, scenario);

  const side = canvas.part(0, 1, left - 1);
  side.aligned('right', 0, highest, LABEL);
  side.aligned('right', side.height - 1, '0', LABEL);
  if (isNamed) side.aligned('right', Math.floor(map.height / 2), AXIS.name, LABEL);
  const foot = canvas.part(left, canvas.height - 1, width, 1);
  foot.aligned('centre', 0, isNamed ? 'Your score' : 'You', LABEL);
  foot.aligned('right', 0, highest, LABEL);
}

const NARROWEST_MAP = 18;
const MARGINS_FROM = { width: 100, height: 14 };
const FORM_ROWS = 5;
const SHARE_OF_ROWS = 0.45;

export const editor: Editor<Scenario> = {
  isForm: true,
  chooseHeight: (rows) => Math.max(FORM_ROWS, Math.floor(rows * SHARE_OF_ROWS)),
  draw(well, scene) {
    const across = well.width >= MARGINS_FROM.width ? 3 : 0;
    const down = well.height >= MARGINS_FROM.height ? 1 : 0;
    const inside = well.part(across, down, well.width - 2 * across, well.height - 2 * down);
    const beside = inside.part(FORM_WIDTH + across, 0);
    well.fill('well');
    drawForm(inside, scene);
    const valuation = scene.valuation as EyesValuation | undefined;
    if (valuation && beside.width >= NARROWEST_MAP) drawMap(beside, scene.scenario, valuation.holdMap);
  },
  bindings: ({ row = 0 }, { focus }) => [{ keys: ['click:field'], run: ({ index = row }) => focus(index, 0) }],
};
