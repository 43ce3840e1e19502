import { Die } from './die.js';
import type { DiceCount, Pair, Roll } from './faces.js';
import { randomSource } from './random-source.js';
import type { DiceSource } from './source.js';

/** A roll of one die skips a face, so every roll uses the same number. */
const FACES_USED_BY_A_ROLL = 2;

/** Two dice that draw from one shared source. A game has one pair, used by every player. */
export class PairOfDice {
  /** The two dice. */
  readonly dice: readonly [Die, Die];
  readonly #source: DiceSource;
  #games = 0;

  /** @param source Where the faces come from. Random by default. */
  constructor(source: DiceSource = randomSource()) {
    this.dice = Object.freeze([new Die(source), new Die(source)] as const);
    this.#source = source;
  }

  /** Throws both dice. */
  roll(count?: 2): Pair;
  /** Throws one die or both. */
  roll(count: DiceCount): Roll;
  roll(count: DiceCount = 2): Roll {
    if (count !== 1 && count !== 2) throw new RangeError(`A pair throws 1 or 2 dice, not ${String(count)}.`);
    const first = this.dice[0].roll();
    if (count === 2) return [first, this.dice[1].roll()];
    this.#source.skipFace?.();
    return [first];
  }

  /** Counts a new game. From the second on, a seeded source moves to that game's own streams. Other sources ignore it. */
  startGame(): void {
    this.#games += 1;
    this.#source.startGame?.(this.#games);
  }

  /** Moves a seeded source to the stream of this round (from 1) and seat (from 0). Other sources ignore it. */
  startTurn(round: number, seat: number): void {
    if (!Number.isInteger(round) || round < 1 || !Number.isInteger(seat) || seat < 0) {
      throw new RangeError(`A turn is a round from 1 and a seat from 0, not round ${round}, seat ${seat}.`);
    }
    this.#source.startTurn?.(round, seat);
  }

  /** Goes on with a stored game: moves a seeded source into a turn, past the rolls already made. Other sources ignore it. */
  resumeTurn(round: number, seat: number, rollsMade: number): void {
    if (!Number.isInteger(rollsMade) || rollsMade < 0) {
      throw new RangeError(`The rolls made are a whole number from 0, not ${String(rollsMade)}.`);
    }
    // The stored game counts as the first, so that a new game after it gets other dice.
    if (this.#games === 0) this.startGame();
    this.startTurn(round, seat);
    if (!this.#source.startTurn) return;
    for (let skipped = 0; skipped < rollsMade * FACES_USED_BY_A_ROLL; skipped++) this.#source.skipFace?.();
  }
}
