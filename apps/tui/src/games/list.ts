import { entry as box } from './box/entry.js';
import type { GameEntry } from './entry.js';
import { entry as eyes } from './eyes/entry.js';

export const ENTRIES: readonly GameEntry[] = [box, eyes];
