// Bundles the app with all that it needs, so that it starts quickly and its tarball installs alone.
import { readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { build } from 'esbuild';

const { version } = JSON.parse(readFileSync('package.json', 'utf8'));

/** Ink reaches for React's devtools only when asked to, and they are not installed. */
const withoutDevtools = {
  name: 'without-devtools',
  setup(bundler) {
    bundler.onResolve({ filter: /^\.\/(devtools|is-devtools-reachable)\.js$/ }, ({ path }) => ({
      path,
      namespace: 'empty',
    }));
    bundler.onLoad({ filter: /./, namespace: 'empty' }, () => ({ contents: 'export default () => false' }));
  },
};

function noticeOf(folder) {
  const { name, version: release, license } = JSON.parse(readFileSync(`${folder}/package.json`, 'utf8'));
  const file = readdirSync(folder).find((each) => /^licen[cs]e/i.test(each));
  const text = file ? readFileSync(`${folder}/${file}`, 'utf8') : readFileSync(`notices/${name}.txt`, 'utf8');
  return `${name} ${release} (${license})\n\n${text.trim()}\n`;
}

rmSync('dist/app', { recursive: true, force: true });
const { metafile } = await build({
  entryPoints: ['src/main.ts'],
  outdir: 'dist/app',
  bundle: true,
  splitting: true,
  minify: true,
  format: 'esm',
  platform: 'node',
  target: 'node20.19',
  metafile: true,
  legalComments: 'none',
  plugins: [withoutDevtools],
  define: {
    'process.env.NODE_ENV': '"production"',
    'process.env.DEV': '"false"',
    BOXCARS_VERSION: JSON.stringify(version),
  },
  banner: {
    js: "import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);",
  },
});

const bundled = Object.values(metafile.outputs).flatMap(({ inputs }) => Object.keys(inputs));
const folders = new Set(bundled.flatMap((path) => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(path)?.[0] ?? []));
const notices = [...folders].map(noticeOf).sort();
writeFileSync(
  'dist/app/NOTICES.txt',
  ['Boxcars contains this software.\n', ...notices].join(`\n${'-'.repeat(80)}\n\n`),
);
