// Bundles the app with all that it needs, so that it starts quickly and its tarball installs alone. There are two
// bundles: the app, and Ink with React, which only the full-screen app loads.
import { copyFileSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { setFlagsFromString } from 'node:v8';
import { Script } from 'node:vm';
import { build } from 'esbuild';
import { fromInkBundle, INK_BUNDLE, loadOnFirstCall, requireBuiltins, withoutDevtools } from './bundle-plugins.mjs';
import { noticesFor } from './notices.mjs';

const { version } = JSON.parse(readFileSync('package.json', 'utf8'));

const PRELUDE =
  "'use strict'; let __result, __ink; const loadInkBundle = async () => { __ink = await __load('ink'); };";

function bytecodeOf(source) {
  // V8 would otherwise compile each function at its first call, and leave it out.
  setFlagsFromString('--no-lazy');
  const script = new Script(source);
  setFlagsFromString('--lazy');
  return script.createCachedData();
}

/** Writes a bundle as the function that load.cjs calls, and gives the files that went into it. */
async function bundle(name, options, plugins = []) {
  const { outputFiles, metafile } = await build({
    ...options,
    bundle: true,
    minify: true,
    write: false,
    format: 'esm',
    platform: 'node',
    target: 'node20.19',
    metafile: true,
    legalComments: 'none',
    plugins: [...plugins, withoutDevtools, loadOnFirstCall, requireBuiltins],
    define: {
      'process.env.NODE_ENV': '"production"',
      'import.meta.dirname': '__dirname',
      'import.meta': '{}',
      BOXCARS_VERSION: JSON.stringify(version),
    },
  });
  // Latin-1 is the quickest text to read, and esbuild leaves the odd other character in a regular expression.
  const code = outputFiles[0].text.replace(
    /[\x80-\uffff]/g,
    (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
  const source = `(async function (require, __dirname, __load) { ${PRELUDE} ${code}\nreturn __result; })`;
  writeFileSync(`dist/app/${name}.js`, source);
  writeFileSync(`dist/app/${name}.bytecode`, bytecodeOf(source));
  return Object.values(metafile.outputs).flatMap(({ inputs }) => Object.keys(inputs));
}

rmSync('dist/app', { recursive: true, force: true });
mkdirSync('dist/app', { recursive: true });
copyFileSync('scripts/load.cjs', 'dist/app/load.cjs');
const inputs = [
  ...(await bundle('main', { entryPoints: ['src/main.ts'] }, [fromInkBundle])),
  ...(await bundle('ink', { stdin: { contents: INK_BUNDLE, resolveDir: '.' } })),
];
writeFileSync('dist/app/NOTICES.txt', noticesFor(inputs));
