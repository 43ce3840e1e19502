import { widthOf } from '../../text/cells.js';
import { listOf, YOU } from '../../text/phrases.js';
import { printable, quoted } from '../../text/safe.js';
import { type Game, listComputerKinds, type Player, type Setup } from '../contract/game.js';
import { UsageError } from '../errors.js';
import { pickValue } from '../pick-value.js';
import { normaliseRules } from './house-rules.js';

export const MAX_NAME_WIDTH = 20;
/** Accents take no width of their own, so a narrow name could still be very long without this. */
export const MAX_NAME_LENGTH = 8 * MAX_NAME_WIDTH;
const COMPUTER_NAME = 'Computer';

/** A typed name in the form that is stored. Throws a `UsageError` with the cause. */
export function checkName(typed: string): string {
  const name = typed.trim().normalize('NFC');
  if (printable(name) !== name)
    throw new UsageError(`The name ${quoted(name)} holds a control character. Use plain text.`);
  if (name.toLowerCase() === COMPUTER_NAME.toLowerCase())
    throw new UsageError(`The name ${COMPUTER_NAME} is the computer's. Choose another.`);
  const width = widthOf(name);
  if (width === 0) throw new UsageError('A name is empty. Give every player a name.');
  if (width > MAX_NAME_WIDTH || name.length > MAX_NAME_LENGTH)
    throw new UsageError(`The name ${quoted(name)} is too long for the table. Keep it to ${MAX_NAME_WIDTH} columns.`);
  return name;
}

export function isUsableName(name: string): boolean {
  try {
    checkName(name);
    return true;
  } catch {
    return false;
  }
}

export interface SetupRequest {
  readonly people?: readonly string[];
  readonly computer?: string | undefined;
  readonly rules?: Readonly<Record<string, unknown>>;
  /** It means nothing in a game that has no sums. */
  readonly adding?: 'shown' | 'player';
}

/** The players in seat order. The computer joins if it is asked for, or if there are too few people. */
function seatPlayers(game: Game, people: readonly Player[], askedFor: string | undefined): Player[] {
  const { min, max, computerSits } = game.seats;
  const kinds = game.computers.map(({ name }) => name);
  if (people.length > max) throw new UsageError(`${game.title} seats at most ${max}, and ${people.length} are named.`);
  const usualKind = people.length < min ? kinds[0] : undefined;
  const kind = askedFor ?? usualKind;
  if (kind === undefined) return [...people];
  if (people.length === max) {
    throw new UsageError(
      `${game.title} seats at most ${max}, so there is no seat for the computer. Drop a name or the opponent.`,
    );
  }
  const computer = { name: COMPUTER_NAME, computer: pickValue('The opponent', kind, kinds) };
  const able = listComputerKinds(game, people.length + 1);
  if (!able.includes(computer.computer)) {
    const refusal = `${game.coachLimit?.why}, so there is no ${computer.computer} computer.`;
    throw new UsageError(`${refusal} Choose ${listOf(able, 'or')}, or leave the opponent out.`);
  }
  return computerSits === 'first' ? [computer, ...people] : [...people, computer];
}

/** Checks what was asked for and seats everyone. Throws a `UsageError` with the cause. */
export function createSetup(game: Game, { people = [YOU], computer, rules, adding }: SetupRequest = {}): Setup {
  const named = people.map((name) => ({ name: checkName(name) }));
  const players = seatPlayers(game, named, computer);
  const repeated = players.find(({ name }, seat) => findSeatByName(players, name) !== seat);
  if (repeated) throw new UsageError(`Two players are named ${quoted(repeated.name)}. Give each a name of their own.`);
  const setup = { rules: normaliseRules(game, rules), players };
  return game.sums && adding === 'player' ? { ...setup, adding } : setup;
}

// Statistics compare the same few names in every game.
const nameKeys = new Map<string, string>();

/** Names are the same person's whatever their letter case. */
export function nameKey(name: string): string {
  let key = nameKeys.get(name);
  if (key === undefined) {
    key = name.trim().normalize('NFC').toLowerCase();
    nameKeys.set(name, key);
  }
  return key;
}

/** -1 if nobody has this name. */
export function findSeatByName(players: readonly Player[], name: string): number {
  return players.findIndex((player) => nameKey(player.name) === nameKey(name));
}

export const isChildsGame = ({ adding }: Setup): boolean => adding === 'player';

export const namesOf = ({ players }: Setup): string[] => players.map(({ name }) => name);

export const peopleIn = ({ players }: Setup): Player[] => players.filter(({ computer }) => !computer);

/** The seat of the first player who is not the computer. Reviews and statistics take the game to be theirs. */
export function findFirstPerson({ players }: Setup): number {
  const seat = players.findIndex(({ computer }) => !computer);
  return Math.max(0, seat);
}
