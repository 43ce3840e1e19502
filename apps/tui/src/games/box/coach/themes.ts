import type { Theme } from '../../../core/contract/coach.js';

export const THEMES = [
  { name: 'keep-two-dice', label: 'Keeping two dice' },
  { name: 'keep-small-tiles', label: 'Keeping small tiles' },
  { name: 'spend-awkward-tiles', label: 'Spending awkward tiles' },
  { name: 'next-roll-risk', label: "The next roll's risk" },
  { name: 'finishing', label: 'Finishing combinations' },
  { name: 'roll-by-roll', label: 'Roll by roll', isLeftOver: true },
] as const satisfies readonly Theme[];

export type ThemeName = (typeof THEMES)[number]['name'];
