import { type ReactNode, useState } from 'react';
import { fit, widthOf } from '../../text/cells.js';
import { toned } from '../../text/rich.js';
import { outline } from '../art/wood.js';
import type { Binding } from '../input/bindings.js';
import { type Button, buttonFace, pressing } from '../input/buttons.js';
import { upAndDown } from '../input/movement.js';
import type { Canvas } from '../paint/canvas.js';
import { Surface } from '../paint/surface.js';

export interface Menu {
  readonly title: string;
  readonly buttons: readonly Button[];
}

export interface Popup {
  /** Undefined while it is closed, like `bindings`. */
  readonly overlay: ReactNode;
  readonly bindings: readonly Binding[] | undefined;
  open(menu: Menu): void;
}

function draw(canvas: Canvas, { title, buttons }: Menu, focus: number): void {
  canvas.fill();
  outline(canvas, { fg: 'accent' });
  canvas.line(0, toned('strong', ` ${title} `), 'centre');
  const inside = canvas.part(2, 1, canvas.width - 4);
  for (const [row, { label }] of buttons.entries())
    inside.line(row, buttonFace(fit(label, inside.width - 4), row === focus));
}

/** A small menu over the screen. Pressing any of its buttons closes it. */
export function usePopup(): Popup {
  const [shown, show] = useState<{ readonly menu: Menu; readonly focus: number }>();
  const open = (menu: Menu): void => show({ menu, focus: 0 });
  if (!shown) return { overlay: undefined, bindings: undefined, open };
  const { menu, focus } = shown;
  const closing = (button: Button): Button => ({
    ...button,
    press() {
      show(undefined);
      button.press();
    },
  });
  const width = Math.max(widthOf(menu.title), ...menu.buttons.map(({ label }) => widthOf(label) + 2)) + 8;
  return {
    open,
    overlay: <Surface width={width} height={menu.buttons.length + 2} draw={(canvas) => draw(canvas, menu, focus)} />,
    bindings: [
      upAndDown({
        at: focus,
        count: menu.buttons.length,
        meaning: 'choose',
        wraps: true,
        moveTo: (next) => show({ menu, focus: next }),
      }),
      ...pressing(menu.buttons.map(closing), focus),
      { keys: ['escape'], help: ['esc', 'back'], run: () => show(undefined) },
    ],
  };
}
