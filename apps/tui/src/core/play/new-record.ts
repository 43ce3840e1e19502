import type { Game, Player, Setup } from '../contract/game.js';
import { type DicePlan, type GameRecord, RECORD_FORMAT, RECORD_VERSION } from '../records/record.js';

// Sixteen consonants and four vowels: six bits a syllable, and easy to say across a table.
const CONSONANTS = 'bdfghjklmnprstvz';
const VOWELS = 'aiou';

function toSyllable(byte: number): string {
  const consonant = byte % CONSONANTS.length;
  const vowel = Math.floor(byte / CONSONANTS.length) % VOWELS.length;
  return CONSONANTS.charAt(consonant) + VOWELS.charAt(vowel);
}

function randomWord(syllables: number): string {
  const bytes = crypto.getRandomValues(new Uint8Array(syllables));
  return Array.from(bytes, toSyllable).join('');
}

/** 36 random bits, such as "kotibu-ramovi". */
export const randomSeed = (): string => `${randomWord(3)}-${randomWord(3)}`;

export const freshDice = (): DicePlan => ({ kind: 'seeded', seed: randomSeed() });

const newId = (game: string): string => `${game}-${randomWord(5)}`;

export function newRecord(game: Game, { rules, players, adding }: Setup, dice: DicePlan): GameRecord {
  const now = new Date().toISOString();
  const record: GameRecord = {
    format: RECORD_FORMAT,
    version: RECORD_VERSION,
    id: newId(game.id),
    game: game.id,
    rules,
    players,
    dice,
    coached: false,
    startedAt: now,
    updatedAt: now,
    moves: [],
  };
  return adding ? { ...record, adding } : record;
}

/** The first person goes last, and the others each move up. A computer keeps its seat. */
function passFirstTurn(players: readonly Player[]): Player[] {
  const people = players.filter(({ computer }) => !computer);
  return players.map((player) => {
    if (player.computer) return player;
    const next = (people.indexOf(player) + 1) % people.length;
    return people[next] ?? player;
  });
}

/** The same table again. With new dice the next person starts, and with the same dice the order stays. */
export function makeRematch(game: Game, record: GameRecord, dice: 'new' | 'same'): GameRecord {
  const hasRealDice = record.dice.kind === 'real';
  if (dice === 'new' || hasRealDice) {
    const setup = { ...record, players: passFirstTurn(record.players) };
    return newRecord(game, setup, hasRealDice ? record.dice : freshDice());
  }
  const again = newRecord(game, record, record.dice);
  return record.daily ? { ...again, daily: { date: record.daily.date, counts: false } } : again;
}
