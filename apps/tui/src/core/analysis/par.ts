import type { Coach } from '../contract/coach.js';
import { pairFor, throwFor } from '../play/throws.js';
import {
  advance,
  type Ending,
  habitualMove,
  historyOf,
  isOver,
  type Match,
  needOf,
  replay,
  stateOf,
} from '../records/match.js';
import type { GameRecord } from '../records/record.js';
import { firstPerson, peopleIn } from '../settings/setup.js';
import type { Task } from '../task.js';

export const hasPar = (record: GameRecord): boolean => record.dice.kind === 'seeded' && peopleIn(record).length === 1;

/** The game as perfect play makes it on the same dice. It looks at no move that was played. Null where there is no par. */
export function* playPar({ game, record }: Pick<Match, 'game' | 'record'>, coach: Coach): Task<Match | null> {
  let match = replay(game, { ...record, moves: [] });
  const pair = hasPar(record) && pairFor(match);
  if (!pair) return null;
  for (let need = needOf(match); need.type !== 'over'; need = needOf(match)) {
    const state = stateOf(match);
    yield* coach.workFor?.(state) ?? [];
    const next = advance(
      match,
      need.type === 'roll' ? throwFor(pair, need) : (habitualMove(match) ?? coach.advise(state).moves[0].move),
    );
    if (!next.ok) throw new Error(next.message);
    match = next.value;
  }
  return match;
}

/** The step at which each round begins, and last the step at which the match stands. */
function roundStarts({ game, states }: Match): number[] {
  const starts: number[] = [];
  for (const [step, state] of states.entries()) {
    const need = game.next(state);
    if (need.type !== 'over' && (need.round ?? 0) > starts.length) starts.push(step);
  }
  return [...starts, states.length - 1];
}

/** Par's move at each step where the person parted from it. Someone alone meets par afresh in every round. */
export function partingsFrom(par: Match, match: Match): Map<number, string> {
  const isAlone = match.record.players.length === 1;
  const [own, pars] = [match, par].map((each) => (isAlone ? roundStarts(each) : [0, each.states.length - 1]));
  const partings = new Map<number, string>();
  for (const [round, start] of own?.entries() ?? []) {
    const played = match.record.moves.slice(start, own?.[round + 1] ?? start);
    const perfect = par.record.moves.slice(pars?.[round] ?? par.states.length, pars?.[round + 1]);
    const at = played.findIndex((move, index) => move !== perfect[index]);
    if (perfect[at] !== undefined) partings.set(start + at, perfect[at]);
  }
  return partings;
}

/** Par's line on the score sheet of someone alone. */
export interface ParSoFar {
  readonly cells: readonly string[];
  readonly total: number;
}

/** Par over the rounds that are over, and so with nothing of the dice to come. */
export function parSoFar(par: Match, match: Match): ParSoFar | undefined {
  const { game, record } = match;
  if (record.players.length > 1) return undefined;
  const rounds = game.words.sheet(historyOf(match)).length;
  const step = (isOver(match) ? undefined : roundStarts(par)[rounds]) ?? par.states.length - 1;
  return {
    cells: game.words.sheet(historyOf(par, step)).map(([cell = '']) => cell),
    total: game.scores(par.states[step])[0] ?? 0,
  };
}

/** 1 for better than par, 0 for level and -1 for worse: by the score for someone alone, and otherwise by the win. */
export function againstPar({ game, record }: Pick<Match, 'game' | 'record'>, own: Ending, par: Ending): number {
  const seat = firstPerson(record);
  const worth = ({ scores, winners }: Ending): number =>
    record.players.length > 1
      ? Number(winners.includes(seat))
      : (scores[seat] ?? 0) * (game.bestScore === 'highest' ? 1 : -1);
  return Math.sign(worth(own) - worth(par)) || 0;
}
