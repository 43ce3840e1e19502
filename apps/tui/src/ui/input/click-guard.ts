import type { Grid } from '../paint/grid.js';
import { type Binding, findBinding } from './bindings.js';
import type { Click, Key } from './keys.js';

/** Nobody sees a thing, aims at it and clicks it in less time than this. The second half of a double click is quicker. */
export const REACTION_MS = 250;

/** An animation draws fewer frames than this in that time. Keeping all of a flood's would only use memory. */
const MOST_FRAMES = 24;

/** A picture that was on the screen, and what a click on it would have done. */
export interface Frame {
  readonly grid: Grid;
  readonly bindings: readonly Binding[];
  /** Differs for each screen that comes to the front. */
  readonly screen: number;
  readonly shownAt: number;
}

/** What a click at one place means in one frame. */
interface Meaning {
  readonly key: Key;
  readonly label: string;
  readonly binding: Binding | undefined;
  readonly screen: number;
}

function readMeaning({ grid, bindings, screen }: Frame, click: Click): Meaning {
  const target = grid.targetAt(click.x, click.y);
  const key = target?.key ?? { name: 'click' };
  // Only words count, since a cursor, a highlight or a running total does not make a target a new one.
  const words = target ? grid.readText(target.area).match(/\p{L}{2,}/gu) : [];
  return { key, label: words?.join(' ') ?? '', binding: findBinding(bindings, key), screen };
}

function isSameMeaning(one: Meaning, other: Meaning): boolean {
  return (
    one.screen === other.screen &&
    one.key.name === other.key.name &&
    one.key.index === other.key.index &&
    one.label === other.label &&
    one.binding?.help?.[1] === other.binding?.help?.[1] &&
    one.binding?.position === other.binding?.position
  );
}

/** Turns a click into the key that its target stands for, unless the user cannot have meant it. */
export class ClickGuard {
  /** The frames of the last moment, oldest first. */
  readonly #frames: Frame[] = [];
  #hasFocus = true;
  #focusedAt = Number.NEGATIVE_INFINITY;

  noteFrame(frame: Frame): void {
    this.#frames.push(frame);
    // The oldest frame is needed until the one after it has been in view for long enough.
    const longAgo = frame.shownAt - REACTION_MS;
    while ((this.#frames[1] ?? frame).shownAt <= longAgo) this.#frames.shift();
    // A flood is thinned from the middle, so that a target that was there all along can still be clicked.
    if (this.#frames.length > MOST_FRAMES) this.#frames.splice(1, 1);
  }

  noteFocus(hasFocus: boolean, time: number): void {
    this.#hasFocus = hasFocus;
    if (hasFocus) this.#focusedAt = time;
  }

  /** Undefined for a click that only brought the window to the front, or whose target has only just appeared. */
  interpret(click: Click): Key | undefined {
    // Some terminals send the click first and the focus report after it.
    if (!this.#hasFocus) this.noteFocus(true, click.time);
    if (click.time - this.#focusedAt < REACTION_MS) return undefined;

    const aimedAt = this.#findFrameAt(click.time - REACTION_MS);
    if (aimedAt < 0) return undefined;
    const [meant, ...since] = this.#frames.slice(aimedAt).map((frame) => readMeaning(frame, click));
    if (meant && since.every((later) => isSameMeaning(meant, later))) return meant.key;
    return undefined;
  }

  /** The index of the frame that was in view at this time, or -1. */
  #findFrameAt(time: number): number {
    return this.#frames.findLastIndex(({ shownAt }) => shownAt <= time);
  }
}
