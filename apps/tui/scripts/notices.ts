import { readdirSync, readFileSync } from 'node:fs';

/** A package that ships no licence file needs its text in notices/, or the build fails. */
function noticeOf(folder: string): string {
  const { name, version, license } = JSON.parse(readFileSync(`${folder}/package.json`, 'utf8'));
  const file = readdirSync(folder).find((each) => /^licen[cs]e/i.test(each));
  return `${name} ${version} (${license})\n\n${readFileSync(file ? `${folder}/${file}` : `${import.meta.dirname}/../notices/${name}.txt`, 'utf8').trim()}\n`;
}

/** The licences of the packages that these bundled files came from. */
export function noticesFor(inputs: readonly string[]): string {
  const folders = new Set(
    inputs.flatMap((path) => /^[^|]*node_modules\/(@[^/]+\/)?[^/]+/.exec(path.replaceAll('\\', '/'))?.[0] ?? []),
  );
  return ['Boxcars contains this software.\n', ...[...folders].map(noticeOf).sort()].join(`\n${'-'.repeat(80)}\n\n`);
}
