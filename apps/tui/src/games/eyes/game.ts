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
      explain: (target) => `The game ends with the round in which a score reaches ${target}.`,
    },
  ],
  daily: { name: 'eyes', label: 'Race', about: 'Eyes Have It', rules: {} },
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
    // Every state of a match is kept, so each holds only the last turns, or a long game would take the square of its length.
    return step.ok ? { ...step, state: { ...step.state, results: step.state.results.slice(-3) } } : step;
  },
  scores: ({ scores }) => scores,
  themes: THEMES,
  coach,
};
