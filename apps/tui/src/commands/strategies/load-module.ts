// Finding the function that a user's module exports.
import { pathToFileURL } from 'node:url';
import type { UserStrategy } from '../../core/contract/judge.js';
import { listOf } from '../../text/phrases.js';
import { explainLoadError, type PlaceFinder } from './module-errors.js';
import { makeSentence } from './requests.js';
import { stop } from './thread-reports.js';

/** The functions that a module exports, in any of the ways that people write it. */
function findFunctions(exported: unknown, depth = 0): Map<string, UserStrategy> {
  if (typeof exported === 'function') return new Map([['default', exported as UserStrategy]]);
  if (typeof exported !== 'object' || exported === null) return new Map();

  // Node gives `module.exports` as `default`, and TypeScript compiles a default export to a `default` inside that.
  if ('default' in exported && depth < 2) {
    const inDefault = findFunctions(exported.default, depth + 1);
    if (inDefault.size > 0) return inDefault;
  }
  const functions = new Map<string, UserStrategy>();
  for (const [name, value] of Object.entries(exported)) {
    if (typeof value === 'function') functions.set(name, value.bind(exported));
  }
  return functions;
}

export async function loadStrategy(path: string, places: PlaceFinder): Promise<UserStrategy> {
  const exported = await import(pathToFileURL(path).href).catch((error) => stop(explainLoadError(error, path, places)));
  const functions = findFunctions(exported);
  const [strategy] = functions.values();
  if (functions.size > 1) {
    const names = listOf([...functions.keys()]);
    stop({ cause: makeSentence(`It exports several functions, ${names}. Export only the one that chooses a move`) });
  }
  if (!strategy) {
    stop({
      cause: 'It exports no function. Its default export must be a function that takes a position and its moves.',
    });
  }
  return strategy;
}
