import { MAX_ROLLS, stakeOf } from '@boxcars/eyes-have-it';
import { namesOf } from '../../../core/settings/setup.js';
import { widthOf } from '../../../text/cells.js';
import { does, possessive } from '../../../text/phrases.js';
import { drawDice } from '../../../ui/art/dice.js';
import { dieSizeFor, drawDie, pairWidth } from '../../../ui/art/die.js';
import { drawNumber } from '../../../ui/art/lettering.js';
import { drawSparks } from '../../../ui/art/sparks.js';
import { sides, tray } from '../../../ui/art/wood.js';
import type { Canvas } from '../../../ui/paint/canvas.js';
import type { Colour } from '../../../ui/paint/palette.js';
import { stakeText } from '../state.js';
import { drawTrain } from './draw-train.js';
import { type EyesScene, effectIn, type TurnView, turnInView } from './view.js';

const MULTIPLES: Readonly<Record<number, string>> = { 2: 'double', 4: 'four times' };

/** The words across the felt for a roll that matters, the longest first. */
function momentOf(scene: EyesScene, { turn, rolls, result }: TurnView): readonly [readonly string[], Colour] {
  const [winner] = scene.state.winners;
  if (scene.incoming) return [[], 'ivory'];
  if (result?.ending === 'box-cars')
    return [[`BOX CARS! ${result.change < 0 ? `All ${-result.change} points gone` : 'The turn is lost'}`], 'coral'];
  if (winner !== undefined) return [[`${does(namesOf(scene.setup)[winner] ?? '', 'win')}!`], 'gold'];
  if (result?.ending === 'double') return [[`DOUBLE ${rolls.at(-1)?.[0]}s! The turn is lost`], 'coral'];
  if (effectIn(scene) !== 'snake-eyes') return [[], 'ivory'];
  return [
    [
      `SNAKE EYES! The turn counts ${MULTIPLES[turn.multiplier] ?? `${turn.multiplier} times`}`,
      `SNAKE EYES! Now × ${turn.multiplier}`,
    ],
    'gold',
  ];
}

const firstThatFits = (texts: readonly string[], { width }: Canvas): string =>
  texts.find((text) => widthOf(text) <= width) ?? '';

/** The turn's five rolls: in figures on one row, or as small dice on three. */
function drawRolls(row: Canvas, { rolls }: TurnView): void {
  const pitch = Math.min(row.height > 1 ? 20 : 11, Math.floor(row.width / MAX_ROLLS));
  const left = (row.width - pitch * MAX_ROLLS + 2) >> 1;
  for (let index = 0; index < MAX_ROLLS; index++) {
    const roll = rolls[index];
    const slot = row.part(left + index * pitch, 0, row.height > 1 ? 15 : pitch - 2);
    const fg = !roll ? 'feltText' : roll[0] !== roll[1] ? 'ivory' : roll[0] === 1 ? 'gold' : 'coral';
    slot.fill('feltDark');
    if (roll && row.height > 1) for (const [die, face] of roll.entries()) drawDie(slot.part(8 * die, 0, 7), face);
    else slot.aligned('centre', row.height >> 1, roll ? roll.join('-') : '·', { fg, bold: roll !== undefined });
  }
}

function drawStake(canvas: Canvas, { setup }: EyesScene, { seat, turn, result }: TurnView): void {
  const isLost = result?.ending === 'double' || result?.ending === 'box-cars';
  const lost = stakeOf(turn) - Math.min(0, result?.change ?? 0);
  const name = namesOf(setup)[seat] ?? '';
  // A finished turn stays in view while the next player is asked, so it is not called anyone's turn.
  const heading = result ? [`${name} banked`, 'Banked'] : [`${possessive(name)} turn`, 'This turn'];
  const sum = isLost
    ? `${lost || 'nothing'} lost`
    : turn.multiplier > 1
      ? stakeText(turn, '×')
      : result
        ? ''
        : 'at stake';
  canvas.aligned('centre', 0, firstThatFits(heading, canvas), { fg: 'feltText' });
  const margin = Number(canvas.height >= 8);
  drawNumber(
    canvas.part(0, 1 + margin, canvas.width, canvas.height - 2 - 2 * margin),
    String(isLost ? 0 : stakeOf(turn)),
    isLost ? 'coral' : turn.multiplier > 1 ? 'gold' : 'ivory',
  );
  canvas.aligned('centre', canvas.height - 1, sum, { fg: 'feltText' });
}

export function drawFelt(canvas: Canvas, scene: EyesScene): void {
  const { incoming, motion = 1 } = scene;
  const view = turnInView(scene);
  const occasion = motion < 1 && !incoming ? effectIn(scene) : undefined;
  const isShaking = occasion === 'box-cars' && motion < 0.25;
  const table = isShaking ? canvas.part(Math.floor(motion * 32) % 2 === 0 ? 1 : -1, 0, canvas.width) : canvas;
  const felt = (canvas.height >= 9 ? tray : sides)(table, isShaking ? 'wine' : 'felt');
  const { width, height } = felt;

  const rollRows = height >= 18 && width >= 85 && felt.terminal.solid ? 3 : Number(height >= 5);
  const room = height - rollRows - Number(height >= 4);
  const size = dieSizeFor(width * 0.56, Math.max(Math.min(5, room), Math.round(room * 0.66)));
  const spare = room - size.height;
  const [top, below] = [Math.ceil(spare * 0.3), Math.floor(spare / 4)];
  const stakeWidth = Math.min(width - pairWidth(size) - 3, Math.max(19, pairWidth(size) * 0.7) | 0);
  const left = (width - pairWidth(size) - stakeWidth) >> 1;
  const centre = left + (pairWidth(size) >> 1);

  if (occasion === 'snake-eyes')
    drawSparks(
      felt.part(0, 0, left + pairWidth(size) + 2, top + size.height + below),
      { x: centre, y: top + size.height / 2 },
      motion,
      1,
    );
  drawStake(felt.part(left + pairWidth(size) + 1, top, stakeWidth, size.height), scene, view);
  const [moment, tint] = momentOf(scene, view);
  const isFlashing = occasion === 'snake-eyes' && Math.floor(motion * 6) % 2 === 0;
  const band = felt.part(0, top + size.height + below, width, 1);
  if (isFlashing) band.fill('gold');
  if (height >= 4)
    band.aligned('centre', 0, firstThatFits(moment, band), { fg: isFlashing ? 'ink' : tint, bold: true });
  if (rollRows > 0)
    drawRolls(felt.part(0, height - rollRows - Math.ceil((spare - top - below) / 2), width, rollRows), view);
  drawDice(
    felt,
    { centre, top, size },
    incoming ?? { faces: view.rolls.at(-1) ?? [undefined, undefined], areTyped: scene.wantsFaces },
  );
  if (occasion === 'box-cars') drawTrain(felt, motion);
}
