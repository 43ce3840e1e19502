/** What some choices gave up, and what picking evenly among the legal moves would have given up there. */
export interface Costs {
  readonly cost: number;
  readonly blindCost: number;
}

/** 1 for perfect choices and 0 for blind ones or worse. Null when no choice mattered. */
export const accuracyOf = ({ cost, blindCost }: Costs): number | null =>
  blindCost > 0 ? Math.max(0, 1 - cost / blindCost) : null;

/** Each with the accuracy that earns it. docs/par.md sets them beside the strategies that they were taken from. */
export const LEVELS = [
  { name: 'Beginner', from: 0 },
  { name: 'Casual', from: 0.35 },
  { name: 'Steady', from: 0.65 },
  { name: 'Strong', from: 0.8 },
  { name: 'Expert', from: 0.96 },
  { name: 'Master', from: 0.99 },
] as const;

/** A level rests on this many of the latest choices, and is not given on fewer than `ENOUGH_CHOICES`. */
export const RECENT_CHOICES = 200;
export const ENOUGH_CHOICES = 50;

/** The place in `LEVELS`, by the whole percentage that is shown. */
export const levelAt = (accuracy: number): number =>
  LEVELS.findLastIndex(({ from }) => Math.round(accuracy * 100) >= Math.round(from * 100));
