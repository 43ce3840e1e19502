import { MAX_ROLLS, stakeOf } from '@boxcars/eyes-have-it';
import { namesOf } from '../../../core/play/setup.js';
import { cut } from '../../../text/cells.js';
import { does, possessive } from '../../../text/phrases.js';
import { DIE_SIZES, drawDice } from '../../../ui/art/dice.js';
import { LARGE, SMALL } from '../../../ui/art/fonts.js';
import { drawLettering } from '../../../ui/art/lettering.js';
import { sides, tray } from '../../../ui/art/wood.js';
import type { Canvas } from '../../../ui/paint/canvas.js';
import type { Colour } from '../../../ui/paint/palette.js';
import { stakeText } from '../state.js';
import { type EyesScene, type TurnView, turnInView } from './view.js';

const MULTIPLES: Readonly<Record<number, string>> = { 2: 'double', 4: 'four times' };

/** The words across the felt for a roll that matters. */
function momentOf(
  { state, happened, setup, incoming }: EyesScene,
  { turn, rolls, result }: TurnView,
): readonly [string, Colour] {
  const [winner] = state.winners;
  if (incoming) return ['', 'ivory'];
  if (result?.ending === 'box-cars')
    return [`BOX CARS! ${result.change < 0 ? `All ${-result.change} points gone` : 'The turn is lost'}`, 'coral'];
  if (winner !== undefined) return [`${does(namesOf(setup)[winner] ?? '', 'win')}!`, 'gold'];
  if (result?.ending === 'double') return [`DOUBLE ${rolls.at(-1)?.[0]}s! The turn is lost`, 'coral'];
  if (result) return ['', 'ivory'];
  return happened.some((each) => each.type === 'rolled' && each.effect === 'snake-eyes')
    ? [`SNAKE EYES! The turn counts ${MULTIPLES[turn.multiplier] ?? `${turn.multiplier} times`}`, 'gold']
    : ['', 'ivory'];
}

const isLost = ({ result }: TurnView): boolean => result?.ending === 'double' || result?.ending === 'box-cars';

function drawRolls(row: Canvas, view: TurnView): void {
  const pitch = Math.min(9, Math.floor(row.width / MAX_ROLLS));
  const left = (row.width - pitch * MAX_ROLLS + 2) >> 1;
  for (let index = 0; index < MAX_ROLLS; index++) {
    const roll = view.rolls[index];
    const slot = row.part(left + index * pitch, 0, pitch - 2, 1);
    const fg = !roll ? 'feltText' : roll[0] !== roll[1] ? 'ivory' : roll[0] === 1 ? 'gold' : 'coral';
    slot.fill('feltDark');
    slot.aligned('centre', 0, roll ? roll.join('-') : '·', { fg, bold: roll !== undefined });
  }
}

export function drawFelt(canvas: Canvas, scene: EyesScene): void {
  const { size, setup, incoming } = scene;
  const view = turnInView(scene);
  const felt = size === 'compact' ? sides(canvas, 'felt') : tray(canvas, 'felt');
  const die = DIE_SIZES[size];
  const top = size === 'roomy' ? 2 : size === 'regular' ? 1 : 0;
  const diceWidth = 2 * die.width + die.gap;
  const margin = Math.max(1, (felt.width - diceWidth - { compact: 18, regular: 20, roomy: 28 }[size]) >> 1);
  drawDice(
    felt,
    margin + (diceWidth >> 1),
    top,
    incoming ?? { faces: view.rolls.at(-1) ?? [undefined, undefined] },
    size,
  );

  const stake = felt.part(margin + diceWidth + 1, top, felt.width - 2 * margin - diceWidth - 1, die.height);
  const colour = isLost(view) ? 'coral' : view.turn.multiplier > 1 ? 'gold' : 'ivory';
  const sum = isLost(view)
    ? `${stakeOf(view.turn) || 'nothing'} lost`
    : view.turn.multiplier > 1
      ? stakeText(view.turn, '×')
      : view.result
        ? 'banked'
        : 'at stake';
  const figure = String(isLost(view) ? 0 : stakeOf(view.turn));
  const name = cut(namesOf(setup)[view.seat] ?? '', stake.width - 7);
  stake.aligned('centre', 0, `${possessive(name)} turn`, { fg: 'feltText' });
  drawLettering(stake.part(0, 1, stake.width, stake.height - 2), figure, {
    font: { compact: undefined, regular: SMALL, roomy: LARGE }[size],
    colour,
  });
  stake.aligned('centre', stake.height - 1, sum, { fg: 'feltText' });

  const [moment, tint] = momentOf(scene, view);
  const spare = felt.height - top - die.height;
  felt.aligned('centre', top + die.height + (spare > 4 ? 1 : 0), moment, { fg: tint, bold: true });
  drawRolls(felt.part(0, felt.height - (size === 'compact' ? 1 : 2)), view);
}
