/** What some choices gave up, and what picking evenly among the legal moves would have given up there. */
export interface Costs {
  readonly cost: number;
  readonly blindCost: number;
}

/** 1 for perfect choices and 0 for blind ones or worse. Null when no choice mattered. */
export function computeAccuracy({ cost, blindCost }: Costs): number | null {
  if (blindCost <= 0) return null;
  return Math.max(0, 1 - cost / blindCost);
}

export interface Level {
  readonly name: string;
  /** The accuracy that earns it, in whole per cent. */
  readonly from: number;
}

/** docs/par.md sets these beside the strategies that they were taken from. */
export const LEVELS: readonly [Level, ...Level[]] = [
  { name: 'Beginner', from: 0 },
  { name: 'Casual', from: 35 },
  { name: 'Steady', from: 65 },
  { name: 'Strong', from: 80 },
  { name: 'Expert', from: 96 },
  { name: 'Master', from: 99 },
];

/** A level rests on this many of the latest choices. */
export const RECENT_CHOICES = 200;

/** No level is given on fewer choices than this. */
export const ENOUGH_CHOICES = 50;

/** On fewer choices than this, one game's accuracy is not set beside another person's, or shown large. */
export const FEWEST_TELLING_CHOICES = 3;

/** A level, and how far a person has come from it towards the next. */
export interface LevelProgress {
  readonly level: Level;
  /** Undefined at the top. */
  readonly next: Level | undefined;
  /** From 0 to 1. At the top level it is the way to 100%. */
  readonly progress: number;
}

/** Goes by the whole percentage that is shown, so that "96%" is never short of a level from 96%. */
export function findLevel(accuracy: number): LevelProgress {
  const shown = Math.round(accuracy * 100);
  const level = LEVELS.findLast(({ from }) => shown >= from) ?? LEVELS[0];
  const next = LEVELS.find(({ from }) => shown < from);
  const end = next?.from ?? 100;
  return { level, next, progress: (shown - level.from) / (end - level.from) };
}
