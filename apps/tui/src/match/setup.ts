import { widthOf } from '../text/cells.js';
import { listOf, YOU } from '../text/phrases.js';
import { printable, quoted } from '../text/safe.js';
import { UsageError } from './errors.js';
import type { Game, Player, Rules, RuleValue, Setup } from './game.js';

export const MAX_NAME_WIDTH = 20;
const COMPUTER_NAME = 'Computer';

export function range(min: number, max: number): number[] {
  return Array.from({ length: max - min + 1 }, (_, index) => min + index);
}

export function describeValues(values: readonly RuleValue[]): string {
  return values.length > 5 && typeof values[0] === 'number'
    ? `a whole number from ${values[0]} to ${values.at(-1)}`
    : listOf(values, 'or');
}

/** The one of these values that was typed, in any letter case. */
export function pickValue<Value extends RuleValue>(name: string, given: unknown, values: readonly Value[]): Value {
  const typed = String(given).trim().toLowerCase();
  const value = values.find((each) => String(each) === typed);
  if (value === undefined)
    throw new UsageError(`${name} must be ${describeValues(values)}, not ${quoted(String(given))}.`);
  return value;
}

/** A game's house rules, checked, with the defaults filled in. */
export function rulesFrom(game: Game, given: Readonly<Record<string, unknown>> = {}): Rules {
  return Object.fromEntries(
    game.houseRules.map(({ key, label, values, default: usual }) => [
      key,
      pickValue(label, given[key] ?? usual, values),
    ]),
  );
}

export function checkedName(typed: string): string {
  const name = typed.trim().normalize('NFC');
  if (printable(name) !== name)
    throw new UsageError(`The name ${quoted(name)} holds a control character. Use plain text.`);
  if (widthOf(name) === 0) throw new UsageError('A name is empty. Give every player a name.');
  if (widthOf(name) > MAX_NAME_WIDTH || name.length > MAX_NAME_WIDTH * 8) {
    throw new UsageError(`The name ${quoted(name)} is too long for the table. Keep it to ${MAX_NAME_WIDTH} columns.`);
  }
  return name;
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

export function seatNamed(players: readonly Player[], name: string): number {
  return players.findIndex((player) => player.name.toLowerCase() === name.trim().normalize('NFC').toLowerCase());
}

export const namesOf = ({ players }: Setup): string[] => players.map(({ name }) => name);

/** Whose game it is, for reviews and statistics. */
export const firstPerson = ({ players }: Setup): number =>
  Math.max(
    0,
    players.findIndex(({ computer }) => !computer),
  );
