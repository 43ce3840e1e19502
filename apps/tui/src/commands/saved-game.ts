import type { Club } from '../match/club.js';
import { Failure } from '../match/errors.js';
import type { SavedGame } from '../match/summary.js';
import { quoted } from '../text/safe.js';

export function savedGame({ archive }: Club, id: string): SavedGame {
  const saved = archive.find(id);
  if (!saved) throw new Failure(`No saved game has the ID ${quoted(id)}. "boxcars history" lists them.`);
  return saved;
}
