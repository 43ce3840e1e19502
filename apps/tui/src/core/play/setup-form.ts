import { YOU } from '../../text/phrases.js';
import { choice, type Field, ruleField } from '../contract/field.js';
import type { Game, Setup } from '../contract/game.js';
import { range } from '../lists.js';
import type { GameRecord } from '../records/record.js';
import { applies, styleOfRules } from '../settings/house-rules.js';
import {
  DEFAULT_SETTINGS,
  DICE_CHOICES,
  type LastSetup,
  type Settings,
  type SettingsStore,
} from '../settings/settings.js';
import { checkedName, createSetup, MAX_NAME_WIDTH, nameKey } from '../settings/setup.js';
import { freshDice, newRecord } from './new-record.js';

export interface SetupDraft extends Omit<LastSetup, 'first' | 'others'> {
  /** A name for every seat, so that lowering the count and raising it again loses nothing. */
  readonly names: readonly string[];
  readonly people: number;
  readonly seed: string;
  /** Names from past games. */
  readonly known?: readonly string[] | undefined;
}

const NO_COMPUTER = 'none';
const OWN_STYLE = 'custom';

export function setupDraft(game: Game, { name, setups }: Settings): SetupDraft {
  const { first = name, others = [], computer = NO_COMPUTER, rules = {}, dice = 'rolled' } = setups[game.id] ?? {};
  const names = range(0, game.seats.max - 1).map((seat) => [first, ...others][seat] ?? `Player ${seat + 1}`);
  const remembered = game.houseRules.map((rule) => [
    rule.key,
    rule.values.find((value) => value === rules[rule.key]) ?? rule.default,
  ]);
  return {
    names,
    people: Math.min(others.length + 1, game.seats.max),
    computer,
    rules: Object.fromEntries(remembered),
    dice,
    seed: '',
  };
}

function computersFor(game: Game, { people }: SetupDraft): string[] {
  const kinds = people < game.seats.max ? game.computers.map(({ name }) => name) : [];
  return people < game.seats.min ? kinds : [NO_COMPUTER, ...kinds];
}

function computerOf(game: Game, draft: SetupDraft): string {
  const kinds = computersFor(game, draft);
  return kinds.includes(draft.computer) ? draft.computer : (kinds[0] ?? NO_COMPUTER);
}

function companyFields(game: Game, draft: SetupDraft): Field<SetupDraft>[] {
  const people: Field<SetupDraft> = {
    ...choice(draft, 'people', 'People', range(1, game.seats.max), {}),
    explain: 'How many people play, passing the keyboard round.',
  };
  const names = draft.names.slice(0, draft.people).map<Field<SetupDraft>>((name, seat) => ({
    label: draft.people === 1 ? 'Name' : `Name ${seat + 1}`,
    value: name,
    maxWidth: MAX_NAME_WIDTH,
    suggestions: draft.known?.filter(
      (known) =>
        !draft.names.slice(0, draft.people).some((taken, other) => other !== seat && nameKey(taken) === nameKey(known)),
    ),
    explain: 'Type a name for the score sheet. Your own name is in Settings.',
    with: (typed) => ({ ...draft, names: draft.names.with(seat, String(typed)) }),
  }));
  const kinds = computersFor(game, draft);
  const explanations = {
    [NO_COMPUTER]: 'No computer joins in.',
    ...Object.fromEntries(game.computers.map(({ name, explain }) => [name, explain])),
  };
  const computer = choice({ ...draft, computer: computerOf(game, draft) }, 'computer', 'Computer', kinds, explanations);
  return [people, ...names, ...(kinds.length > 1 ? [computer] : [])];
}

function styleFields(game: Game, draft: SetupDraft): Field<SetupDraft>[] {
  const style = styleOfRules(game, draft.rules);
  const names = game.styles?.map(({ name }) => name) ?? [];
  const field: Field<SetupDraft> = {
    label: 'Style',
    values: style ? names : [...names, OWN_STYLE],
    value: style?.name ?? OWN_STYLE,
    explain: style?.explain ?? 'Your own mix of the single rules below.',
    with: (name) => ({ ...draft, rules: game.styles?.find((each) => each.name === name)?.rules ?? draft.rules }),
  };
  return game.styles ? [field] : [];
}

export function setupFields(game: Game, draft: SetupDraft): Field<SetupDraft>[] {
  const inForce = game.houseRules.filter((rule) => applies(rule, draft.rules, game.houseRules));
  const rules = inForce.map<Field<SetupDraft>>((rule) => ({
    ...ruleField(rule, draft.rules, (next) => ({ ...draft, rules: { ...draft.rules, [rule.key]: next } })),
    isDetail: game.styles !== undefined,
  }));
  const dice = choice(draft, 'dice', 'Dice', DICE_CHOICES, {
    rolled: 'Boxcars rolls the dice.',
    real: 'Throw your own dice and type the faces. Boxcars keeps the score and the rules.',
  });
  const seed: Field<SetupDraft> = {
    label: 'Seed',
    value: draft.seed,
    maxWidth: 200,
    placeholder: 'random',
    explain: 'Type any word. Everyone who uses it meets the same dice.',
    with: (typed) => ({ ...draft, seed: String(typed) }),
  };
  const ofDice = [dice, ...(draft.dice === 'real' ? [] : [seed])];
  return [
    ...companyFields(game, draft),
    ...styleFields(game, draft),
    ...(game.styles ? [...ofDice, ...rules] : [...rules, ...ofDice]),
  ];
}

function setupFor(game: Game, draft: SetupDraft, people: readonly string[]): Setup {
  const computer = computerOf(game, draft);
  return createSetup(game, { people, computer: computer === NO_COMPUTER ? undefined : computer, rules: draft.rules });
}

/** A draft's rules and seats, whatever state its names are in. */
export function draftSetup(game: Game, draft: SetupDraft): Setup {
  return setupFor(game, draft, range(1, draft.people).map(String));
}

/** The game that a draft asks for, remembered for next time. Throws a `UsageError` with the cause. */
export function startDraft(game: Game, draft: SetupDraft, settings: SettingsStore): GameRecord {
  const people = draft.names.slice(0, draft.people).map(checkedName);
  const setup = setupFor(game, draft, people);
  const [name = YOU, ...others] = people;
  // Set-up names an owner who has no name yet. After that only Settings does, and anyone else is a guest.
  const isOwner = settings.get().name === YOU ? !others.includes(YOU) : nameKey(name) === nameKey(settings.get().name);
  settings.change({
    ...(isOwner && { name }),
    setups: {
      [game.id]: {
        first: isOwner || others.length === 0 ? undefined : name,
        others,
        computer: computerOf(game, draft),
        rules: setup.rules,
        dice: draft.dice,
      },
    },
  });
  if (draft.dice === 'real') return newRecord(game, setup, { kind: 'real' });
  return newRecord(game, setup, draft.seed ? { kind: 'seeded', seed: draft.seed } : freshDice());
}

/** A row's place that does not depend on the draft: the rows for one person come first, then the other names, then the rest. */
export function lastingPlaceOf(game: Game, { label }: Field<SetupDraft>): number {
  const usual = setupFields(game, setupDraft(game, DEFAULT_SETTINGS)).map((field) => field.label);
  const rest = game.houseRules.map((rule) => rule.label).filter((each) => !usual.includes(each));
  const all = [...usual, ...range(2, game.seats.max).map((seat) => `Name ${seat}`), ...rest];
  return all.indexOf(label === 'Name 1' ? 'Name' : label);
}
