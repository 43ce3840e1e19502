import type { Roll } from '@boxcars/dice';
import type { GameEvent } from '../../match/game.js';
import { isOver, type Match, moverOf, needOf, stateOf } from '../../match/match.js';
import type { Session } from '../../match/session.js';
import type { Speed } from '../../match/settings.js';
import type { Table } from './table.js';

const PACE: Readonly<Record<Speed, number>> = { slow: 1.7, normal: 1, fast: 0.5, instant: 0 };

const FRAME_MS = 30;
const TUMBLE_MS = 520;
const OPENING_MS = 450;
const THINKING_MS = 750;
const GUARD_MS = 250;

/** Something that the table is in the middle of: dice that tumble, or a pause before the next thing happens by itself. */
interface Beat {
  readonly start: number;
  readonly length: number;
  readonly roll?: Roll;
  readonly move?: string;
}

/** Shows a session at a pace that one can follow. The session is always ahead: a roll is saved before it tumbles. */
export class Pacer {
  /** The game as far as the player may know it. */
  shown: Match;
  readonly #session: Session;
  readonly #table: Table;
  readonly #pace: number;
  readonly #redraw: () => void;
  #shownAt = Number.NEGATIVE_INFINITY;
  #guardedUntil = 0;
  #beat: Beat | undefined;
  #timer: NodeJS.Timeout | undefined;

  constructor(session: Session, table: Table, speed: Speed, redraw: () => void) {
    this.#session = session;
    this.#table = table;
    this.#pace = PACE[speed];
    this.#redraw = redraw;
    this.shown = session.match;
  }

  /** Whether the table is moving on by itself, so that a key can only skip ahead. */
  get isBusy(): boolean {
    return this.#beat !== undefined || this.#goesOnByItself();
  }

  /** Whether a key is more likely a skip that came a moment late. Any other key at the table shows that the player has caught up. */
  isLateSkip(key: string): boolean {
    if (key !== 'enter') this.#guardedUntil = 0;
    return !this.isBusy && performance.now() < this.#guardedUntil;
  }

  get tumbling(): { readonly faces: Roll; readonly tumble: number } | undefined {
    const beat = this.#beat;
    return beat?.roll && { faces: beat.roll, tumble: Math.min(0.99, (performance.now() - beat.start) / beat.length) };
  }

  get intent(): string | undefined {
    return this.#beat?.move;
  }

  get motion(): number {
    const length = this.#table.motionTime(stateOf(this.shown)) * this.#pace;
    return length === 0 ? 1 : Math.min(1, (performance.now() - this.#shownAt) / length);
  }

  run(): void {
    if (this.#pace === 0) this.skip();
    else this.#tick();
  }

  pause(): void {
    clearTimeout(this.#timer);
  }

  /** A person throws the game's dice. */
  roll(): void {
    this.#throwDice();
    this.run();
  }

  /** A person's move, or the faces of real dice. */
  play(event: GameEvent): void {
    this.#session.play(event);
    this.#catchUp();
    this.run();
  }

  /** Goes straight to the next thing that a person must do. */
  skip(): void {
    this.pause();
    while (this.#goesOnByItself()) {
      if (needOf(this.#session.match).type === 'roll') this.#session.roll();
      else {
        const move = this.#session.computerMove();
        if (move === undefined) break;
        this.#session.play(move);
      }
    }
    this.#catchUp();
    if (this.#pace === 0) this.#redraw();
    else this.#tick();
  }

  #goesOnByItself(): boolean {
    const { match, hasRealDice } = this.#session;
    const need = needOf(match);
    const isComputer = moverOf(match)?.computer !== undefined;
    return need.type === 'roll' ? !hasRealDice && (isComputer || !need.opensTurn) : isComputer;
  }

  #catchUp(): void {
    this.#beat = undefined;
    if (this.shown.states === this.#session.match.states) return;
    this.shown = this.#session.match;
    this.#shownAt = performance.now();
    if (isOver(this.shown)) this.#guard();
  }

  #guard(): void {
    if (this.#pace > 0) this.#guardedUntil = performance.now() + GUARD_MS;
  }

  #begin(milliseconds: number, what: Pick<Beat, 'roll' | 'move'> = {}): void {
    this.#beat = { start: performance.now(), length: milliseconds * this.#pace, ...what };
  }

  #throwDice(): void {
    this.#begin(TUMBLE_MS, { roll: this.#session.roll() });
  }

  #beginNext(): void {
    const need = needOf(this.shown);
    if (need.type === 'choice') {
      const move = this.#session.computerMove();
      if (move !== undefined) this.#begin(THINKING_MS, { move });
    } else if (need.type === 'roll' && need.opensTurn) {
      this.#begin(this.shown.states.length === 1 ? OPENING_MS : this.#table.handoverTime);
    } else {
      this.#throwDice();
    }
  }

  #finish({ roll, move }: Beat): void {
    if (roll === undefined && move === undefined) {
      this.#throwDice();
      return;
    }
    if (move !== undefined) this.#session.play(move);
    this.#catchUp();
    this.#guard();
  }

  #tick(): void {
    this.pause();
    if (this.#beat && performance.now() >= this.#beat.start + this.#beat.length) this.#finish(this.#beat);
    if (!this.#beat && this.#goesOnByItself()) this.#beginNext();
    const beat = this.#beat;
    const rest = beat ? beat.start + beat.length - performance.now() : Number.POSITIVE_INFINITY;
    const delay = beat?.roll || this.motion < 1 ? Math.min(FRAME_MS, rest) : rest;
    if (Number.isFinite(delay)) this.#timer = setTimeout(() => this.#tick(), Math.max(1, delay));
    this.#redraw();
  }
}
