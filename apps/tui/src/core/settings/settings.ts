import { YOU } from '../../text/phrases.js';
import type { Rules, Wording } from '../contract/game.js';

export const COACH_MODES = ['off', 'hint', 'tutor', 'always'] as const;
export const SPEEDS = ['slow', 'normal', 'fast', 'instant'] as const;
export const COLOUR_CHOICES = ['auto', 'off'] as const;
export const SYMBOL_CHOICES = ['auto', 'ascii'] as const;
export const MOUSE_CHOICES = ['on', 'off'] as const;
export const ADDING_CHOICES = ['shown', 'player'] as const;
export const DICE_CHOICES = ['rolled', 'real'] as const;

export type CoachMode = (typeof COACH_MODES)[number];
export type Speed = (typeof SPEEDS)[number];

export interface Preferences {
  readonly name: string;
  readonly coach: CoachMode;
  readonly speed: Speed;
  readonly colour: (typeof COLOUR_CHOICES)[number];
  readonly symbols: (typeof SYMBOL_CHOICES)[number];
  readonly mouse: (typeof MOUSE_CHOICES)[number];
  readonly adding: (typeof ADDING_CHOICES)[number];
}

export const chooseWording = ({ adding }: Preferences): Wording => ({ hidesSums: adding === 'player' });

/** What set-up was last started with. */
export interface LastSetup {
  /** The guest who sat first. Absent when that was the owner, whose name is a preference. */
  readonly first?: string | undefined;
  readonly others: readonly string[];
  readonly computer: string;
  readonly rules: Rules;
  readonly dice: (typeof DICE_CHOICES)[number];
}

export interface Settings extends Preferences {
  /** The owner's earlier names, oldest first, each with the time at which it was given up. */
  readonly formerNames: readonly { readonly name: string; readonly until: string }[];
  /** By game. */
  readonly setups: Readonly<Record<string, LastSetup>>;
}

export const DEFAULT_SETTINGS: Settings = {
  name: YOU,
  coach: 'hint',
  speed: 'normal',
  colour: 'auto',
  symbols: 'auto',
  mouse: 'on',
  adding: 'shown',
  formerNames: [],
  setups: {},
};

export interface SettingsStore {
  /** What is remembered, under this run's flags. */
  readonly get: () => Settings;
  /** Calls the listener after each change, until the function that this gives is called. */
  readonly subscribe: (listener: () => void) => () => void;
  /** Remembers these, and lifts any flag that overrode them. Setups are merged by game. */
  change(changes: Partial<Settings>): void;
  /** For the way out: the disk may have room again. */
  saveIfUnsaved(): void;
}
