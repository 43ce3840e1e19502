// Par is what perfect play makes of the same dice.
import type { Coach } from '../contract/coach.js';
import { restoreDice, throwDice } from '../play/throws.js';
import {
  chooseHabitualMove,
  type Ending,
  historyOf,
  isOver,
  type Match,
  type Played,
  replay,
  yardstickOf,
} from '../records/match.js';
import { writeEvent } from '../records/record.js';
import { findFirstPerson, peopleIn } from '../settings/setup.js';
import type { Task } from '../task.js';

/** A game that goes on until a total is reached has no par, because the worst play would end it with the lowest total. */
export function hasPar(played: Played): boolean {
  const { record } = played;
  return record.dice.kind === 'seeded' && peopleIn(record).length === 1 && yardstickOf(played) !== 'rounds';
}

function chooseBestMove({ game, record }: Played, coach: Coach, state: unknown, seat: number): string {
  return chooseHabitualMove(game, record.players[seat], state) ?? coach.advise(state).moves[0].move;
}

/** The game as perfect play makes it on the same dice. It looks at no move that was played. Null where there is no par. */
export function* playPar(played: Played, coach: Coach): Task<Match | null> {
  if (!hasPar(played)) return null;
  const { game } = played;
  const opening = replay(game, { ...played.record, moves: [] });
  const pair = restoreDice(opening);
  if (!pair) return null;
  // Not advance(), which copies the whole match at every step.
  const moves: string[] = [];
  const states = [...opening.states];
  const happenings = [...opening.happenings];
  for (;;) {
    const state = states.at(-1);
    const need = game.next(state);
    if (need.type === 'over') return { game, record: { ...opening.record, moves }, states, happenings };
    const work = coach.findWork?.(state);
    if (work) yield* work;
    const event = need.type === 'roll' ? throwDice(pair, need) : chooseBestMove(played, coach, state, need.seat);
    const next = game.apply(state, event);
    if (!next.ok) throw new Error(next.message);
    moves.push(writeEvent(event));
    states.push(next.state);
    happenings.push(next.happened);
  }
}

/** A run of a match's moves, from the step at which it starts. */
interface Stretch {
  readonly start: number;
  readonly moves: readonly string[];
}

function splitIntoRounds({ game, record, states }: Match): Stretch[] {
  const starts: number[] = [];
  for (const [step, state] of states.entries()) {
    const need = game.next(state);
    if (need.type !== 'over' && (need.round ?? 0) > starts.length) starts.push(step);
  }
  return starts.map((start, round) => ({ start, moves: record.moves.slice(start, starts[round + 1]) }));
}

/** Alone, each round starts afresh and is compared by itself. Against an opponent, the whole game is one stretch. */
function splitForComparing(match: Match): Stretch[] {
  const isAlone = match.record.players.length === 1;
  return isAlone ? splitIntoRounds(match) : [{ start: 0, moves: match.record.moves }];
}

/** Par's move, by the step, wherever it first chose otherwise than the person. */
export function findPartings(par: Match, match: Match): Map<number, string> {
  const parStretches = splitForComparing(par);
  const partings = new Map<number, string>();
  for (const [index, own] of splitForComparing(match).entries()) {
    const parMoves = parStretches[index]?.moves ?? [];
    const firstDifference = own.moves.findIndex((move, at) => move !== parMoves[at]);
    const parMove = parMoves[firstDifference];
    if (parMove !== undefined) partings.set(own.start + firstDifference, parMove);
  }
  return partings;
}

/** Par's line on the score sheet of someone alone. */
export interface ParSoFar {
  readonly cells: readonly string[];
  readonly total: number;
}

/** Par for the finished rounds only, so that it gives away nothing about the dice to come. */
export function computeParSoFar(par: Match, match: Match): ParSoFar | undefined {
  const { game, record } = match;
  if (record.players.length > 1) return undefined;
  const roundsPlayed = game.words.sheet(historyOf(match)).length;
  const nextRound = isOver(match) ? undefined : splitIntoRounds(par)[roundsPlayed];
  const step = nextRound?.start ?? par.states.length - 1;
  return {
    cells: game.words.sheet(historyOf(par, step)).map(([cell = '']) => cell),
    total: game.scores(par.states[step])[0] ?? 0,
  };
}

export type AgainstPar = 'better' | 'level' | 'worse';

/** Someone alone is set against par by the score, and anyone else by the win. */
export function compareWithPar({ game, record }: Played, own: Ending, par: Ending): AgainstPar {
  const seat = findFirstPerson(record);
  if (record.players.length > 1) {
    const hasWon = own.winners.includes(seat);
    if (hasWon === par.winners.includes(seat)) return 'level';
    return hasWon ? 'better' : 'worse';
  }
  const score = own.scores[seat] ?? 0;
  const parScore = par.scores[seat] ?? 0;
  if (score === parScore) return 'level';
  const isBetter = game.bestScore === 'highest' ? score > parScore : score < parScore;
  return isBetter ? 'better' : 'worse';
}
