// How the bundle loads its dependencies.
import { createRequire } from 'node:module';
import { resolve } from 'node:path';
import type { Plugin } from 'rolldown';

// By the end of its path, with its functions. The first five build Unicode tables, which takes longer than starting
// Node; the next is for damaged files, and the last brings in xstate.
const SLOW_TO_LOAD: Readonly<Record<string, readonly string[]>> = {
  'string-width/index.js': ['default'],
  'wrap-ansi/index.js': ['default'],
  'cli-truncate/index.js': ['default'],
  'terminal-size/index.js': ['default'],
  'ansi-tokenize/build/index.js': ['styledCharsFromTokens', 'styledCharsToString', 'tokenize'],
  'jsonc-parser/lib/esm/main.js': ['visit'],
  'eyes-have-it/dist/game.js': ['applyMove', 'applyRoll', 'fromSnapshot', 'newGame', 'whatNext'],
};

/** Puts a module in a file of its own, which is not even parsed until one of its functions is called. In most runs none is. */
export const loadOnFirstCall: Plugin = {
  name: 'load-on-first-call',
  async resolveId(name, importer) {
    if (importer?.startsWith('\0deferred')) return { id: name, external: true };
    const found = importer && (await this.resolve(name, importer));
    const slow = found && Object.keys(SLOW_TO_LOAD).find((end) => found.id.replaceAll('\\', '/').endsWith(`/${end}`));
    return slow ? `\0deferred|${slow}|${found.id}` : undefined;
  },
  load(standInId) {
    const [kind, name = '', id = ''] = standInId.split('|');
    if (kind !== '\0deferred') return undefined;
    const fileName = `${name.split('/')[0]}.cjs`;
    this.emitFile({ type: 'chunk', id, fileName, preserveSignature: 'allow-extension' });
    const standIn = (each: string): string =>
      `const _${each} = (...args) => require('./${fileName}').${each}(...args); export { _${each} as ${each} };`;
    return SLOW_TO_LOAD[name]?.map(standIn).join('\n');
  },
};

/** Gives dependencies the app's own measure of text, which agrees with string-width and needs it only for unusual text. */
export const measureTextQuickly: Plugin = {
  name: 'measure-text-quickly',
  resolveId: (name, importer) =>
    name === 'string-width' && importer?.includes('node_modules')
      ? resolve('scripts/shims/string-width.ts')
      : undefined,
};

/** Lets the build's values for `process.env` reach modules that import `process`, so that their development code is dropped. */
export const useGlobalProcess: Plugin = {
  name: 'use-global-process',
  transform: (code) => code.replace("import process from 'node:process';", ''),
};

/** React is CommonJS, so each of Ink's hundred modules would make its own copy of its exports. This makes one. */
export const wrapReactOnce: Plugin = {
  name: 'wrap-react-once',
  resolveId: (name, _importer, { kind }) => (name === 'react' && kind === 'import-statement' ? '\0react' : undefined),
  load(id) {
    if (id !== '\0react') return undefined;
    const require = createRequire(import.meta.url);
    return `const React = require(${JSON.stringify(require.resolve('react'))});
      export default React;
      export const { ${Object.keys(require('react')).join(', ')} } = React;`;
  },
};
