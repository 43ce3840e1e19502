/** A place on the page, in pixels. */
export interface Point {
  readonly x: number;
  readonly y: number;
}

export type Direction = 'up' | 'down' | 'left' | 'right';

interface TouchListener {
  tap(place: Point): void;
  /** Called once for each step that a finger moves, with the way it goes. */
  swipe(direction: Direction): void;
}

/** A finger that moves less than this has tapped. */
const TAP_WOBBLE = 12;
/** About the height of a row that is made for a finger, so that a list keeps up with it. */
const SWIPE_STEP = 40;

/** One finger's way across the screen. */
interface Stroke {
  readonly start: Point;
  /** Undefined until the finger has moved too far for a tap. */
  axis?: 'x' | 'y';
  steps: number;
}

const DIRECTIONS = { x: { forward: 'right', back: 'left' }, y: { forward: 'down', back: 'up' } } as const;

function followStroke(stroke: Stroke, touch: Touch, listener: TouchListener): void {
  const moved = { x: touch.clientX - stroke.start.x, y: touch.clientY - stroke.start.y };
  if (!stroke.axis && Math.hypot(moved.x, moved.y) < TAP_WOBBLE) return;
  stroke.axis ??= Math.abs(moved.x) > Math.abs(moved.y) ? 'x' : 'y';
  const { forward, back } = DIRECTIONS[stroke.axis];
  const steps = Math.trunc(moved[stroke.axis] / SWIPE_STEP);
  for (; stroke.steps < steps; stroke.steps++) listener.swipe(forward);
  for (; stroke.steps > steps; stroke.steps--) listener.swipe(back);
}

/** Reports taps and swipes, and keeps them from xterm.js, which would answer a tap by raising the keyboard. */
export function listenForTouch(element: HTMLElement, listener: TouchListener): void {
  let stroke: Stroke | undefined;

  function listen(type: 'touchstart' | 'touchmove' | 'touchend', handle: (event: TouchEvent) => void): void {
    const handleAlone = (event: TouchEvent): void => {
      event.stopPropagation();
      handle(event);
    };
    element.addEventListener(type, handleAlone, { capture: true, passive: false });
  }

  listen('touchstart', ({ touches }) => {
    const [touch] = Array.from(touches);
    // Two fingers are the browser's, for zooming.
    stroke = touch && touches.length === 1 ? { start: { x: touch.clientX, y: touch.clientY }, steps: 0 } : undefined;
  });
  listen('touchmove', ({ touches }) => {
    const [touch] = Array.from(touches);
    if (stroke && touch) followStroke(stroke, touch, listener);
  });
  listen('touchend', (event) => {
    // Otherwise the browser would send the same tap again, as a click.
    if (event.cancelable) event.preventDefault();
    if (stroke && !stroke.axis) listener.tap(stroke.start);
    stroke = undefined;
  });
}
