import { Failure } from '../core/errors.js';
import type { SavedGame } from '../core/records/summary.js';
import type { Services } from '../core/services.js';
import { quoted } from '../text/safe.js';

export function savedGame({ archive }: Services, id: string): SavedGame {
  const saved = archive.find(id);
  if (!saved) throw new Failure(`No saved game has the ID ${quoted(id)}. "boxcars history" lists them.`);
  return saved;
}
