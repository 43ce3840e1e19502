import { applyMove, applyRoll, type Happening, MAX_PLAYERS, newGame, whatNext } from '@boxcars/shut-the-box';
import type { Game } from '../../core/contract/game.js';
import { atOnce } from '../../core/task.js';
import { coachFor } from './coach/coach.js';
import { THEMES } from './coach/themes.js';
import { houseRules, styles } from './house-rules.js';
import { type BoxState, isMatch, isOpenEnded, moveFrom, rulesOf, spelled } from './state.js';
import { words } from './words.js';

export const shutTheBox: Game<BoxState, Happening> = {
  id: 'box',
  alias: 'shut-the-box',
  title: 'Shut the Box',
  blurb: 'Flip every tile by matching the dice',
  houseRules,
  styles,
  daily: { name: 'round', label: 'Round', about: 'Five boxes', rules: { rounds: 5 } },
  seats: { min: 1, max: MAX_PLAYERS, computerSits: 'last' },
  computers: [
    {
      name: 'perfect',
      explain:
        'The computer sits last and plays as the coach would: to win where that is solved, and elsewhere for a low score.',
    },
  ],
  bestScore: 'lowest',
  words,
  judgedBy(setup) {
    const rules = rulesOf(setup);
    if (rules.players > 1 || !isMatch(rules)) return 'win';
    return isOpenEnded(rules) ? 'rounds' : 'total';
  },
  lengthVaries(setup) {
    const rules = rulesOf(setup);
    return isOpenEnded(rules) || rules.shutWins === 'yes';
  },
  start: (setup) => newGame(rulesOf(setup)),
  next(state) {
    const need = whatNext(state);
    return need.type === 'choice' ? { ...need, round: state.round, moves: need.moves.map(spelled) } : need;
  },
  apply: (state, event) => (typeof event === 'string' ? applyMove(state, moveFrom(event)) : applyRoll(state, event)),
  spell: (move) => (move.length < 2 ? move : spelled(moveFrom(move))),
  scores: ({ scores }) => scores,
  themes: THEMES,
  coach: (setup) => atOnce(() => coachFor(setup)),
};
