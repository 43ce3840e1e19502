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

/** The command that deals a seeded game's dice and rules again. It holds no name, and is safe in any shell. */
export function commandToDeal(game: Game, record: GameRecord): string {
  const { rules, players, dice } = record;
  const seed = 'seed' in dice ? dice.seed : '';
  const people = peopleIn(record).map((_, index) => `P${index + 1}`);
  const computer = players.find((player) => player.computer)?.computer;
  const isUsual = people.length < game.seats.min && computer === game.computers[0]?.name;
  return [
    `boxcars ${game.id}`,
    SAFE_SEED.test(seed) ? `--seed ${seed}` : `--seed-hex=${toHex(seed)}`,
    ...game.houseRules.map(
      ({ key, default: usual }) => (rules[key] ?? usual) !== usual && `${flagOf(key)} ${rules[key]}`,
    ),
    computer && !isUsual && `--opponent ${computer}`,
    people.length > 1 && `--players "${people.join(',')}"`,
  ]
    .filter(Boolean)
    .join(' ');
}
