import { widthOf } from '../../src/text/cells.js';
import { Canvas } from '../../src/ui/paint/canvas.js';

/** An ellipsis marks text that was cut, except after these words. */
const WAS_CUT = /(?<!Rolling|rolls?|Thinking)…/;

/** The frame, and each piece of text that was cut short or fell off its box. */
export function paintWatching(app) {
  const lost = [];
  const { text } = Canvas.prototype;
  // A spy would remember every call, which takes longer than the painting.
  Canvas.prototype.text = function (left, y, drawn, style) {
    const ends = [left + drawn.search(/\S/), left + widthOf(drawn.trimEnd()) - 1];
    const isClipped = /\w/.test(drawn) && !ends.every((x) => this.shows(x, y));
    if (isClipped || WAS_CUT.test(drawn)) lost.push(drawn);
    return text.call(this, left, y, drawn, style);
  };
  try {
    return { grid: app.paint(), lost };
  } finally {
    Canvas.prototype.text = text;
  }
}
