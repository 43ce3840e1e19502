import { homedir } from 'node:os';
import { isAbsolute, join } from 'node:path';
import { Failure } from '../../core/errors.js';

function findHome(): string {
  try {
    if (isAbsolute(homedir())) return homedir();
  } catch {
    // There is no HOME, and the user is not in the system's list.
  }
  throw new Failure('There is no home folder to keep games in. Set BOXCARS_HOME to a folder.');
}

/** Not left to env-paths, which needs a home folder even to load, and takes a relative XDG_DATA_HOME. */
export function findDataFolder(): string {
  const { BOXCARS_HOME, LOCALAPPDATA, XDG_DATA_HOME } = process.env;
  if (BOXCARS_HOME) return BOXCARS_HOME;
  if (process.platform === 'darwin') return join(findHome(), 'Library/Application Support/boxcars');
  if (process.platform === 'win32') return join(LOCALAPPDATA || join(findHome(), 'AppData/Local'), 'boxcars/Data');
  if (XDG_DATA_HOME && isAbsolute(XDG_DATA_HOME)) return join(XDG_DATA_HOME, 'boxcars');
  return join(findHome(), '.local/share/boxcars');
}
