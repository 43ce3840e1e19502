import { runProgram } from '../../src/commands/program.js';
import { ENTRIES } from '../../src/games/list.js';
import { accepted, refused } from '../../src/match/game.js';

/** Roll one die as often as you dare. Stop on the mark or just under it to win; go over and you lose. */
const brink = {
  id: 'brink',
  alias: 'the-brink',
  title: 'Brink',
  blurb: 'Stop just short',
  houseRules: [
    { key: 'mark', label: 'Mark', values: [10, 20], default: 10, explain: (mark) => `Do not pass ${mark}.` },
  ],
  seats: { min: 1, max: 1, computerSits: 'last' },
  computers: [],
  bestScore: 'highest',
  start: ({ rules }) => ({ mark: rules.mark, total: 0, phase: 'rolling' }),
  next({ mark, total, phase }) {
    if (phase === 'over') return { type: 'over', winners: total <= mark && total >= mark - 2 ? [0] : [] };
    return phase === 'rolling'
      ? { type: 'roll', seat: 0, round: 1, dice: 1, opensTurn: total === 0 }
      : { type: 'choice', seat: 0, moves: ['on', 'stop'] };
  },
  apply(state, event) {
    if (state.phase === 'rolling' && Array.isArray(event)) {
      const total = state.total + event[0];
      return accepted({ ...state, total, phase: total > state.mark ? 'over' : 'choosing' });
    }
    const phase = state.phase === 'choosing' && { on: 'rolling', stop: 'over' }[event];
    return phase ? accepted({ ...state, phase }) : refused('illegal', 'Type on or stop.');
  },
  scores: ({ total }) => [total],
  words: {
    rules: ({ rules }) => [`Do not pass ${rules.mark}.`],
    variant: ({ rules }) => `to ${rules.mark}`,
    tell: ({ total }) => [`Total ${total}.`],
    ask: () => 'On or stop?',
    readMove: accepted,
    moveName: (move) => move,
    position: ({ total }) => String(total),
    result: ({ total }) => `You ended on ${total}.`,
    sheet: () => [],
  },
};

process.exitCode = await runProgram(
  { version: '0', entries: [...ENTRIES, { game: brink }], tablesFolder: '' },
  process.argv.slice(2),
);
