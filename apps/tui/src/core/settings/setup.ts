import { widthOf } from '../../text/cells.js';
import { YOU } from '../../text/phrases.js';
import { printable, quoted } from '../../text/safe.js';
import type { Game, Player, Setup } from '../contract/game.js';
import { UsageError } from '../errors.js';
import { pickValue } from '../pick-value.js';
import { rulesFrom } from './house-rules.js';

export const MAX_NAME_WIDTH = 20;
const COMPUTER_NAME = 'Computer';

export function checkedName(typed: string): string {
  const name = typed.trim().normalize('NFC');
  if (printable(name) !== name)
    throw new UsageError(`The name ${quoted(name)} holds a control character. Use plain text.`);
  if (name.toLowerCase() === COMPUTER_NAME.toLowerCase())
    throw new UsageError(`The name ${COMPUTER_NAME} is the computer's. Choose another.`);
  if (widthOf(name) === 0) throw new UsageError('A name is empty. Give every player a name.');
  if (widthOf(name) > MAX_NAME_WIDTH || name.length > MAX_NAME_WIDTH * 8) {
    throw new UsageError(`The name ${quoted(name)} is too long for the table. Keep it to ${MAX_NAME_WIDTH} columns.`);
  }
  return name;
}

export function isUsableName(name: string): boolean {
  try {
    return checkedName(name) !== '';
  } catch {
    return false;
  }
}

export interface SetupRequest {
  readonly people?: readonly string[];
  readonly computer?: string | undefined;
  readonly rules?: Readonly<Record<string, unknown>>;
}

function seated(game: Game, people: readonly Player[], kind: string | undefined): Player[] {
  const { min, max, computerSits } = game.seats;
  if (people.length > max) throw new UsageError(`${game.title} seats at most ${max}, and ${people.length} are named.`);
  const computer = kind ?? (people.length < min ? game.computers[0]?.name : undefined);
  if (computer === undefined) return [...people];
  if (people.length === max) {
    throw new UsageError(
      `${game.title} seats at most ${max}, so there is no seat for the computer. Drop a name or the opponent.`,
    );
  }
  const player = {
    name: COMPUTER_NAME,
    computer: pickValue(
      'The opponent',
      computer,
      game.computers.map(({ name }) => name),
    ),
  };
  return computerSits === 'first' ? [player, ...people] : [...people, player];
}

/** Checks what was asked for and seats everyone. Throws a `UsageError` with the cause. */
export function createSetup(game: Game, { people = [YOU], computer, rules }: SetupRequest = {}): Setup {
  const players = seated(
    game,
    people.map((name) => ({ name: checkedName(name) })),
    computer,
  );
  const repeated = players.find(({ name }, seat) => seatNamed(players, name) !== seat);
  if (repeated) throw new UsageError(`Two players are named ${quoted(repeated.name)}. Give each a name of their own.`);
  return { rules: rulesFrom(game, rules), players };
}

// Statistics compare the same few names in every game.
const nameKeys = new Map<string, string>();

/** Names are the same person's whatever their letter case. */
export function nameKey(name: string): string {
  if (!nameKeys.has(name)) nameKeys.set(name, name.trim().normalize('NFC').toLowerCase());
  return nameKeys.get(name) as string;
}

export function seatNamed(players: readonly Player[], name: string): number {
  return players.findIndex((player) => nameKey(player.name) === nameKey(name));
}

export const namesOf = ({ players }: Setup): string[] => players.map(({ name }) => name);

export const peopleIn = ({ players }: Setup): Player[] => players.filter(({ computer }) => !computer);

/** Whose game it is, for reviews and statistics. */
export const firstPerson = ({ players }: Setup): number =>
  Math.max(
    0,
    players.findIndex(({ computer }) => !computer),
  );
