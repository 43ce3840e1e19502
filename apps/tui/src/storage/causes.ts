import { accessSync, constants, statSync } from 'node:fs';
import { explainError, IS_A_FOLDER, isMissing } from './failures.js';

export function whyUnreadable(path: string): string | undefined {
  try {
    accessSync(path, constants.R_OK);
    return statSync(path).isDirectory() ? IS_A_FOLDER : undefined;
  } catch (error) {
    return isMissing(error) ? 'it does not exist' : explainError(error);
  }
}
