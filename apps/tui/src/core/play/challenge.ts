import { quoted } from '../../text/safe.js';
import type { Game } from '../contract/game.js';
import { UsageError } from '../errors.js';
import type { GameRecord } from '../records/record.js';
import { flagOf } from '../settings/house-rules.js';
import { peopleIn } from '../settings/setup.js';

// No shell treats any of these characters as special, whereas no one way of quoting works in them all.
const SAFE_SEED = /^[A-Za-z0-9][\w-]*$/;

// Seeds are hashed by their UTF-16 units, so four digits to a unit spell any seed exactly.
const toHex = (seed: string): string =>
  seed.replace(/[\s\S]/g, (unit) => unit.charCodeAt(0).toString(16).padStart(4, '0'));

export function seedFromHex(hex: string): string {
  if (!/^(?:[0-9a-f]{4})*$/i.test(hex))
    throw new UsageError(
      `--seed-hex takes four hexadecimal digits for each character, not ${quoted(hex)}. Copy the whole command.`,
    );
  return hex.replace(/.{4}/g, (digits) => String.fromCharCode(Number.parseInt(digits, 16)));
}

/** The flags that deal a seeded game's dice and rules again. They hold no name, and are safe in any shell. */
function listFlags(game: Game, record: GameRecord): string[] {
  const { rules, players, dice } = record;
  const seed = dice.kind === 'seeded' ? dice.seed : '';
  const flags = [SAFE_SEED.test(seed) ? `--seed ${seed}` : `--seed-hex=${toHex(seed)}`];
  for (const rule of game.houseRules) {
    const value = rules[rule.key] ?? rule.default;
    if (value !== rule.default) flags.push(`${flagOf(rule.key)} ${value}`);
  }
  const people = peopleIn(record).map((_, index) => `P${index + 1}`);
  const computer = players.find((player) => player.computer)?.computer;
  const joinsUnasked = people.length < game.seats.min && computer === game.computers[0]?.name;
  if (computer && !joinsUnasked) flags.push(`--opponent ${computer}`);
  if (people.length > 1) flags.push(`--players "${people.join(',')}"`);
  return flags;
}

export function commandToDeal(game: Game, record: GameRecord): string {
  return ['boxcars', game.id, ...listFlags(game, record)].join(' ');
}
