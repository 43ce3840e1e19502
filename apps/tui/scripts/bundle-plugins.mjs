// How the bundle loads its dependencies. None of their source is changed.

/** Ink reaches for React's devtools only when asked to, and they are not installed. */
export const withoutDevtools = {
  name: 'without-devtools',
  setup(bundler) {
    bundler.onResolve({ filter: /^\.\/(devtools|is-devtools-reachable)\.js$/ }, ({ path }) => ({
      path,
      namespace: 'empty',
    }));
    bundler.onLoad({ filter: /./, namespace: 'empty' }, () => ({ contents: 'export default () => false' }));
  },
};

// Loading these builds Unicode tables, which takes longer than starting Node. Each is listed with its functions.
const SLOW_TO_LOAD = {
  'string-width': ['default'],
  'wrap-ansi': ['default'],
  'cli-truncate': ['default'],
  'terminal-size': ['default'],
  './line-update.js': ['default'],
  '@alcalzone/ansi-tokenize': ['styledCharsFromTokens', 'styledCharsToString', 'tokenize'],
};

/** Puts off loading a module until one of its functions is called, which in most runs is never. */
export const loadOnFirstCall = {
  name: 'load-on-first-call',
  setup(bundler) {
    bundler.onResolve({ filter: /./, namespace: 'file' }, async ({ path, resolveDir, kind, pluginData }) => {
      if (pluginData || !Object.hasOwn(SLOW_TO_LOAD, path)) return undefined;
      const found = await bundler.resolve(path, { resolveDir, kind, pluginData: 'the module itself' });
      return { path: found.path, namespace: 'deferred', pluginData: SLOW_TO_LOAD[path], sideEffects: false };
    });
    bundler.onLoad({ filter: /./, namespace: 'deferred' }, ({ path, pluginData: names }) => {
      const standIn = (name) =>
        `const _${name} = (...args) => require(${JSON.stringify(path)}).${name}(...args); export { _${name} as ${name} };`;
      return { resolveDir: '.', contents: names.map(standIn).join('\n') };
    });
  },
};

/** Importing one of Node's own modules runs all its lazy getters, and so loads many others. Requiring it does not. */
export const requireBuiltins = {
  name: 'require-builtins',
  setup(bundler) {
    bundler.onResolve({ filter: /^node:/, namespace: 'file' }, ({ path, kind }) =>
      kind === 'import-statement' ? { path, namespace: 'builtin' } : undefined,
    );
    bundler.onLoad({ filter: /./, namespace: 'builtin' }, ({ path }) => ({
      contents: `module.exports = require('${path}');`,
    }));
  },
};

// What the app uses of each. Importing anything else fails the build, naming it.
const FROM_INK_BUNDLE = {
  ink: 'Box, render, useApp, useInput, usePaste, useWindowSize',
  react:
    'createContext, createElement, createRef, use, useEffect, useLayoutEffect, useMemo, useReducer, useRef, useState',
  'react/jsx-runtime': 'Fragment, jsx, jsxs',
};

/** The source of the second bundle. */
export const INK_BUNDLE = `
  ${Object.entries(FROM_INK_BUNDLE)
    .map(([path, names]) => `import { ${names} } from '${path}';`)
    .join('\n')}
  __result = { ${Object.values(FROM_INK_BUNDLE).join(', ')} };`;

/** Makes the app's imports of Ink and React read from the second bundle, once ui/load-ink.ts has loaded it. */
export const fromInkBundle = {
  name: 'from-ink-bundle',
  setup(bundler) {
    bundler.onResolve({ filter: /^(ink|react|react\/jsx-runtime)$/ }, () => ({ path: 'ink', namespace: 'ink-bundle' }));
    bundler.onLoad({ filter: /./, namespace: 'ink-bundle' }, () => ({
      contents: `export const { ${Object.values(FROM_INK_BUNDLE).join(', ')} } = __ink;`,
    }));
  },
};
