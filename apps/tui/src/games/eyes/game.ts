import {
  applyMove,
  applyRoll,
  classic,
  DEFAULT_RULES,
  type Happening,
  MAX_TARGET,
  MIN_TARGET,
  type Move,
  newGame,
  whatNext,
} from '@boxcars/eyes-have-it';
import type { Game } from '../../core/contract/game.js';
import { range } from '../../core/lists.js';
import { coach } from './coach.js';
import { THEMES } from './reasons.js';
import type { EyesState } from './state.js';
import { COMPUTER_HABITS, words } from './words.js';

/**
 * The app keeps every state of a game. If each held all the earlier turns, a long game's memory would grow with the
 * square of its length. The last three are enough to see a tie in the round before.
 */
const TURNS_KEPT = 3;

export const eyesHaveIt: Game<EyesState, Happening> = {
  id: 'eyes',
  alias: 'eyes-have-it',
  title: 'Eyes Have It',
  blurb: 'Push your luck against the computer',
  houseRules: [
    {
      key: 'target',
      label: 'Target',
      values: range(MIN_TARGET, MAX_TARGET),
      default: DEFAULT_RULES.target,
      explain: (target) => `Race to ${target} points. Both players get the same number of turns.`,
    },
  ],
  daily: { name: 'eyes', alias: 'race', label: 'Race', about: 'Eyes Have It', rules: {} },
  seats: { min: 2, max: 2, computerSits: 'first' },
  computers: [
    { name: 'classic', explain: COMPUTER_HABITS.classic, choose: classic },
    { name: 'perfect', explain: COMPUTER_HABITS.perfect },
  ],
  bestScore: 'highest',
  words,
  start: ({ rules }) => newGame({ target: Number(rules.target) }),
  next: whatNext,
  apply(state, event) {
    const step = typeof event === 'string' ? applyMove(state, event as Move) : applyRoll(state, event);
    if (!step.ok) return step;
    const results = step.state.results.slice(-TURNS_KEPT);
    return { ...step, state: { ...step.state, results } };
  },
  scores: ({ scores }) => scores,
  themes: THEMES,
  coach,
};
