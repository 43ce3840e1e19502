import { percent } from '../../text/phrases.js';
import { type Rich, toned } from '../../text/rich.js';

const LONGEST_BAR = 30;
/** For the percentage, and the spaces round the bar. */
const ROOM_BESIDE_BAR = 7;

export function writeProgressBar(label: string, progress: number, width: number): Rich {
  const length = Math.min(LONGEST_BAR, width - label.length - ROOM_BESIDE_BAR);
  const done = Math.round(progress * length);
  return [
    `${label} `,
    toned('coach', '━'.repeat(done)),
    toned('muted', `${'─'.repeat(length - done)} ${percent(progress, 0)}`),
  ];
}
