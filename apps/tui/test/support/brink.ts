import { gradeMoves } from '../../src/core/contract/coach.js';
import { accepted, type Game, refused } from '../../src/core/contract/game.js';
import { atOnce } from '../../src/core/task.js';

interface State {
  readonly mark: number;
  readonly total: number;
  readonly phase: 'rolling' | 'choosing' | 'over';
}

const hasWon = ({ mark, total }: State): boolean => total <= mark && total >= mark - 2;

function after(state: State, event: number | string): State {
  if (typeof event === 'string') return { ...state, phase: event === 'on' ? 'rolling' : 'over' };
  const total = state.total + event;
  return { ...state, total, phase: total > state.mark ? 'over' : 'choosing' };
}

const knownChances = new Map<string, number>();

function chanceToWin(state: State): number {
  if (state.phase === 'over') return hasWon(state) ? 1 : 0;
  if (state.phase === 'choosing' && hasWon(state)) return 1;
  const key = `${state.mark} ${state.total}`;
  let chance = knownChances.get(key);
  if (chance === undefined) {
    chance = [1, 2, 3, 4, 5, 6].reduce((sum, face) => sum + chanceToWin(after(state, face)) / 6, 0);
    knownChances.set(key, chance);
  }
  return chance;
}

/** A whole game, as small as one can be. Roll one die as often as you dare, and stop on the mark or just under it. */
export const brink: Game<State, never> = {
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
  start: ({ rules }) => ({ mark: Number(rules.mark), total: 0, phase: 'rolling' }),
  next(state) {
    if (state.phase === 'over') return { type: 'over', winners: hasWon(state) ? [0] : [] };
    return state.phase === 'rolling'
      ? { type: 'roll', seat: 0, round: 1, dice: 1, opensTurn: state.total === 0 }
      : { type: 'choice', seat: 0, moves: ['on', 'stop'] };
  },
  apply(state, event) {
    const isLegal =
      state.phase === 'rolling'
        ? typeof event !== 'string' && event.length === 1
        : state.phase === 'choosing' && (event === 'on' || event === 'stop');
    if (!isLegal) return refused('illegal', 'Type on or stop.');
    return { ok: true, state: after(state, typeof event === 'string' ? event : event[0]), happened: [] };
  },
  scores: ({ total }) => [total],
  words: {
    rules: ({ rules }) => [`Do not pass ${rules.mark}.`],
    variant: ({ rules }) => `to ${rules.mark}`,
    tell: ({ state }) => [`Total ${state.total}.`],
    ask: () => 'On or stop?',
    readMove: accepted,
    moveName: (move) => move,
    position: ({ total }) => String(total),
    result: ({ total }) => `You ended on ${total}.`,
    sheet: () => [],
  },
  // The coach is optional. It gives hints, the review and the statistics of choices.
  coach: () =>
    atOnce(() => ({
      measure: 'chance to win',
      unit: 'chance',
      value: chanceToWin,
      advise(state: State) {
        const ranked = ['on', 'stop'].map((move) => ({ move, value: chanceToWin(after(state, move)) }));
        const moves = gradeMoves(
          ranked.sort((left, right) => right.value - left.value),
          () => [0.02, 0.04, 0.08],
        );
        return { goal: 'chance to win', unit: 'chance', moves, reason: 'Stop once you are within 2 of the mark.' };
      },
    })),
};
