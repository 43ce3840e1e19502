import {
  applyMove,
  applyRoll,
  classic,
  DEFAULT_RULES,
  MAX_TARGET,
  MIN_TARGET,
  type Move,
  newGame,
  whatNext,
} from '@boxcars/eyes-have-it';
import { accepted, type Game } from '../../match/game.js';
import { range } from '../../match/values.js';
import { coach } from './coach.js';
import type { EyesState } from './state.js';
import { COMPUTER_HABITS, words } from './words.js';

export const eyesHaveIt: Game<EyesState> = {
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
  seats: { min: 2, max: 2, computerSits: 'first' },
  computers: [
    { name: 'classic', explain: COMPUTER_HABITS.classic, choose: classic },
    { name: 'perfect', explain: COMPUTER_HABITS.perfect },
  ],
  bestScore: 'highest',
  words,
  start: ({ rules }) => ({ ...newGame({ target: Number(rules.target) }), happened: [] }),
  next: whatNext,
  apply({ happened: _, ...state }, event) {
    const step = typeof event === 'string' ? applyMove(state, event as Move) : applyRoll(state, event);
    return step.ok ? accepted({ ...step.state, happened: step.happened }) : step;
  },
  scores: ({ scores }) => scores,
  coach,
};
