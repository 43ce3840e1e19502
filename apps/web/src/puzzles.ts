import type { Material } from '@boxcars/tui/services';
import { type PackedMaterial, unpackMaterial } from './puzzle-columns.js';

/** The name of the script that holds each game's puzzles, by the game's ID. scripts/bundle.ts fills it in. */
declare const PUZZLES_FILE: string;

const byGame = new Map<string, Material>();

/** Fetches the puzzles that the build found. They are only a head start: without them Learn finds its own. */
export async function fetchPuzzles(): Promise<void> {
  try {
    const script: { default: Record<string, PackedMaterial> } = await import(
      new URL(PUZZLES_FILE, import.meta.url).href
    );
    for (const [game, packed] of Object.entries(script.default)) byGame.set(game, unpackMaterial(packed));
  } catch {
    // The network has gone, and play can go on.
  }
}

export const findPuzzles = (game: string): Material | undefined => byGame.get(game);
