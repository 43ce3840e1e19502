// The points at which a review stops, and how they line up with par's on the same dice.
import type { Roll } from '@boxcars/dice';
import type { Match } from '../records/match.js';
import { parseEvent } from '../records/record.js';

/** A point in a game that does not depend on the choices made, and so is the same in par's game. */
export interface GameTime {
  readonly round: number;
  readonly seat: number;
  /** Twice the rolls made in this turn, and one more if a choice has been made since the last of them. */
  readonly beat: number;
}

/** A choice that is about to be made, or a turn that has just ended. */
export interface Moment extends GameTime {
  /** The index of the state. */
  readonly step: number;
  readonly endsTurn: boolean;
  /** The roll that has just landed. Undefined after a choice. */
  readonly roll: Roll | undefined;
}

export function compareTimes(left: GameTime, right: GameTime): number {
  return left.round - right.round || left.seat - right.seat || left.beat - right.beat;
}

/** Every choice that a seat faced, and the end of every turn, whoever's it was. */
export function listMoments({ game, record, states }: Match, chooser: number): Moment[] {
  const moments: Moment[] = [];
  let round = 1;
  let seat: number | undefined;
  let rolls = 0;
  for (const [step, state] of states.entries()) {
    const lastMove = record.moves[step - 1];
    const event = lastMove === undefined ? undefined : parseEvent(lastMove);
    let roll = typeof event === 'string' ? undefined : event;
    if (roll) rolls++;
    const findBeat = (): number => (roll ? 2 * rolls : 2 * rolls + 1);

    const need = game.next(state);
    const isSameTurn = need.type !== 'over' && need.seat === seat && (need.round ?? round) === round;
    if (seat !== undefined && !isSameTurn) {
      moments.push({ step, round, seat, beat: findBeat(), roll, endsTurn: true });
      rolls = 0;
      roll = undefined;
    }
    if (need.type === 'over') break;
    round = need.round ?? round;
    seat = need.seat;
    if (need.type === 'choice' && seat === chooser)
      moments.push({ step, round, seat, beat: findBeat(), roll, endsTurn: false });
  }
  return moments;
}

/** The person's game and par's at one time. A side whose turn has ended waits there for the other. */
export interface PairedMoment extends GameTime {
  readonly own: Moment;
  readonly par: Moment;
}

/** Walks through a seat's turns in both games together, so that each step gives both the same roll. */
export function pairMoments(match: Match, par: Match, seat: number): PairedMoment[] {
  const ownMoments = listMoments(match, seat).filter((moment) => moment.seat === seat);
  const parMoments = listMoments(par, seat).filter((moment) => moment.seat === seat);
  const pairs: PairedMoment[] = [];
  let ownAt = 0;
  let parAt = 0;
  for (const time of [...ownMoments, ...parMoments].sort(compareTimes)) {
    const previous = pairs.at(-1);
    if (previous && compareTimes(previous, time) === 0) continue;
    const hasCome = (moment: Moment | undefined): boolean => moment !== undefined && compareTimes(moment, time) <= 0;
    if (hasCome(ownMoments[ownAt + 1])) ownAt++;
    if (hasCome(parMoments[parAt + 1])) parAt++;
    const own = ownMoments[ownAt];
    const perfect = parMoments[parAt];
    if (own && perfect) pairs.push({ round: time.round, seat, beat: time.beat, own, par: perfect });
  }
  return pairs;
}
