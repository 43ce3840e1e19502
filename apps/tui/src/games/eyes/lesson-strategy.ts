import { type Strategy, stakeOf } from '@boxcars/eyes-have-it';
import { otherScore, ownScore } from './state.js';

/** What the lessons teach. */
export const RULE = [
  'Keep rolling, unless holding wins the game.',
  'Once your score is within 50 of the target, also hold a stake of 20 or more that puts you 40 ahead.',
  'If you play first, hold only when that reaches the target 35 ahead, since they get a last turn.',
];

/** Exactly `RULE`. */
export const lesson: Strategy = (position) => {
  const { seat, turn, rules } = position;
  const [own, stake] = [ownScore(position), stakeOf(turn)];
  const [lead, isHome] = [own + stake - otherScore(position), own + stake >= rules.target];
  if (seat === 0) return isHome && lead >= 35 ? 'hold' : 'roll';
  return (isHome && lead > 0) || (own >= rules.target - 50 && stake >= 20 && lead >= 40) ? 'hold' : 'roll';
};

/** The rule's first sentence alone, for the second seat. */
export const holdOnlyToWin: Strategy = (position) =>
  ownScore(position) + stakeOf(position.turn) >= Math.max(position.rules.target, otherScore(position) + 1)
    ? 'hold'
    : 'roll';
