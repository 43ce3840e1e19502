import { existsSync, mkdirSync } from 'node:fs';
import { dirname } from 'node:path';

/** Node's own recursive mkdir never returns where a folder exists but takes no children, as in /proc or one just deleted. */
export function ensureFolder(path: string): void {
  if (existsSync(path)) return;
  if (dirname(path) !== path) ensureFolder(dirname(path));
  try {
    mkdirSync(path);
  } catch (error) {
    // Another copy of Boxcars may have just made it.
    if (!existsSync(path)) throw error;
  }
}
