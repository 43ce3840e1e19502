import type { Valuation } from '../../core/contract/explorer.js';
import type { Field } from '../../core/contract/field.js';
import type { Binding } from '../input/bindings.js';
import type { Canvas } from '../paint/canvas.js';

/** A scenario in the explorer, as its game's editor draws it. */
export interface EditorScene<Scenario = unknown> {
  readonly scenario: Scenario;
  /** Undefined while it is being worked out. */
  readonly valuation: Valuation<Scenario> | undefined;
  /** The rows of an editor that is a form. */
  readonly fields: readonly Field<Scenario>[];
  /** The editor's row that has the focus, if one has. */
  readonly row: number | undefined;
  /** Where along that row, for a row that has several things. */
  readonly column: number;
  /** Digits that are being typed into that row. */
  readonly typed?: string | undefined;
  /** The move in focus, if one is. */
  readonly move: string | undefined;
}

export interface EditorActions<Scenario> {
  change(scenario: Scenario): void;
  focus(row: number, column: number): void;
}

/** How a game's positions are drawn and set up in the explorer. */
export interface Editor<Scenario = unknown> {
  /** Whether its rows are the explorer's `positionFields`. Otherwise it is one row, worked by its own bindings. */
  readonly isForm: boolean;
  /** How many of these rows it takes. The table of rolls or moves gets the rest. */
  chooseHeight(rows: number): number;
  draw(canvas: Canvas, scene: EditorScene<Scenario>): void;
  bindings(scene: EditorScene<Scenario>, actions: EditorActions<Scenario>): Binding[];
}
