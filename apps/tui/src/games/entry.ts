import type { Game } from '../match/game.js';
import type { Inquiry, Odds, Trial } from '../match/inquiry.js';
import type { Table } from '../ui/table/table.js';

/** A game and its optional parts. With the game alone it is played in plain mode, saved and resumed. */
export interface GameEntry {
  readonly game: Game;
  /** Loaded apart from the rules and the words, so that plain play loads no screens. */
  loadTable?(): Promise<Table>;
  readonly odds?: Inquiry<Odds>;
  readonly trial?: Inquiry<Trial>;
}
