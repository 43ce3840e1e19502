// The licences of the software that is bundled into Boxcars.
import { readdirSync, readFileSync } from 'node:fs';

/** The start of a path, up to its package's own folder. The bundle's stand-ins have a | in their names, and are no files. */
const PACKAGE_FOLDER = /^[^|]*node_modules\/(@[^/]+\/)?[^/]+/;
const DIVIDER = `\n${'-'.repeat(80)}\n\n`;

/** A package that ships no licence file needs its text in notices/, or the build fails. */
function readNotice(folder: string): string {
  const { name, version, license } = JSON.parse(readFileSync(`${folder}/package.json`, 'utf8'));
  const ownFile = readdirSync(folder).find((file) => /^licen[cs]e/i.test(file));
  const path = ownFile ? `${folder}/${ownFile}` : `${import.meta.dirname}/../notices/${name}.txt`;
  return `${name} ${version} (${license})\n\n${readFileSync(path, 'utf8').trim()}\n`;
}

/** The licences of the packages that these bundled files came from. */
export function collectNotices(paths: readonly string[]): string {
  const folders = new Set<string>();
  for (const path of paths) {
    const match = PACKAGE_FOLDER.exec(path.replaceAll('\\', '/'));
    if (match) folders.add(match[0]);
  }
  const notices = [...folders].map(readNotice).sort();
  return ['Boxcars contains this software.\n', ...notices].join(DIVIDER);
}
