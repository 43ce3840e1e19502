// Builds the page into dist/. It works under any path. A first visit needs only index.html and two scripts.

import { createHash } from 'node:crypto';
import { cpSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { isAbsolute, resolve } from 'node:path';
import { type BuildOptions, build, type OutputChunk } from 'rolldown';
import { measureTextQuickly } from '../../tui/scripts/bundle-plugins.js';
import { collectNotices } from '../../tui/scripts/notices.js';
import { packMaterial } from '../src/puzzle-columns.js';
import { deferStringWidth, importAs, standInForNode } from './stand-ins.js';

const TABLES = '../tui/dist/tables';
/** Some chats take only a whole address for a link's picture. */
const ADDRESS = process.env.BOXCARS_PAGE_ADDRESS?.replace(/\/?$/, '/') ?? '';
/** The page itself never asks for these. */
const NOT_KEPT_OFFLINE = ['preview.png', 'icon-512.png'];

const readText = (path: string): string => readFileSync(path, 'utf8');
const fingerprint = (content: string | Buffer): string =>
  createHash('sha256').update(content).digest('hex').slice(0, 10);

/** One script, with all that it imports. */
async function bundle(format: 'esm' | 'iife', options: BuildOptions): Promise<OutputChunk> {
  const { output } = await build({
    platform: 'browser',
    // Otherwise a missing module would be only a warning, and the page would not start.
    onLog: (level, log, report) => report(log.code === 'UNRESOLVED_IMPORT' ? 'error' : level, log),
    write: false,
    output: { format, codeSplitting: false, minify: true, comments: false },
    ...options,
  });
  return output[0];
}

/** Gives the script's name, which changes with its content. */
function writeScript(stem: string, code: string): string {
  const name = `${stem}-${fingerprint(code)}.js`;
  writeFileSync(`dist/${name}`, code);
  return name;
}

function gatherPuzzles(): string {
  const byGame: Record<string, unknown> = {};
  for (const name of readdirSync(TABLES)) {
    const game = /^learn-(\w+)\.json$/.exec(name)?.[1];
    if (game) byGame[game] = packMaterial(JSON.parse(readText(`${TABLES}/${name}`)));
  }
  return `export default ${JSON.stringify(byGame)};`;
}

function bundleApp(puzzlesFile: string, xtermFile: string): Promise<OutputChunk> {
  return bundle('esm', {
    input: 'src/main.ts',
    resolve: { alias: { 'yoga-layout$': resolve('../tui/src/ui/yoga.ts') } },
    plugins: [standInForNode, importAs('./xterm.js', xtermFile), measureTextQuickly, deferStringWidth],
    transform: {
      target: 'es2022',
      inject: {
        'Intl.Segmenter': [resolve('../tui/scripts/shims/segmenter.ts'), 'LazySegmenter'],
        setImmediate: [resolve('src/immediate.ts'), 'setImmediate'],
        clearImmediate: [resolve('src/immediate.ts'), 'clearImmediate'],
      },
      define: {
        'process.env.NODE_ENV': '"production"',
        PUZZLES_FILE: JSON.stringify(puzzlesFile),
        // Yoga would fetch its inline WebAssembly, and the page may fetch nothing. Seeing no fetch, it decodes it.
        fetch: 'undefined',
      },
    },
  });
}

async function writeIndex(xtermFile: string, mainFile: string): Promise<void> {
  const boot = await bundle('iife', { input: 'src/boot.ts', transform: { target: 'es2015' } });
  const style = readText('node_modules/@xterm/xterm/css/xterm.css') + readText('src/page.css');
  const parts: Readonly<Record<string, string>> = {
    '%XTERM%': xtermFile,
    '%MAIN%': mainFile,
    '%ADDRESS%': ADDRESS,
    '%BOOT_HASH%': `sha256-${createHash('sha256').update(boot.code).digest('base64')}`,
    '<!-- %BOOT% -->': `<script>${boot.code}</script>`,
    '<!-- %STYLE% -->': `<style>${style}</style>`,
  };
  let html = readText('src/index.html');
  for (const [name, part] of Object.entries(parts)) html = html.replace(name, () => part);
  writeFileSync('dist/index.html', html);
}

/** It lists the files that are in dist/ by now. */
function bundleServiceWorker(): Promise<OutputChunk> {
  const names = readdirSync('dist').filter((name) => !NOT_KEPT_OFFLINE.includes(name));
  // A script's name already says which version it is, so the copy that the page has just fetched will do.
  const files = names.map((url) => ({
    url,
    revision: url.endsWith('.js') ? null : fingerprint(readFileSync(`dist/${url}`)),
  }));
  const define = { 'process.env.NODE_ENV': '"production"', PAGE_FILES: JSON.stringify(files) };
  return bundle('iife', { input: 'src/service-worker.ts', transform: { target: 'es2022', define } });
}

rmSync('dist', { recursive: true, force: true });
cpSync('public', 'dist', { recursive: true });
const xterm = await bundle('esm', { input: 'src/xterm.ts', transform: { target: 'es2022' } });
const xtermFile = writeScript('xterm', xterm.code);
const app = await bundleApp(writeScript('puzzles', gatherPuzzles()), xtermFile);
await writeIndex(xtermFile, writeScript('main', app.code));
const worker = await bundleServiceWorker();
writeFileSync('dist/service-worker.js', worker.code);
const files = [xterm, app, worker].flatMap(({ moduleIds }) => moduleIds).filter(isAbsolute);
writeFileSync('dist/NOTICES.txt', collectNotices(files));
