import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { chooseColours } from '../../commands/shell/colours.js';
import { detectRepertoire, fitToRepertoire } from '../../text/repertoire.js';

it.each([
  [{ TERM: 'screen', COLORTERM: 'truecolor', STY: '1' }, 16],
  [{ TERM: 'screen.xterm-256color', COLORTERM: 'truecolor' }, 256],
  [{ TERM: 'screen-256color', COLORTERM: 'truecolor', TMUX: '1' }, 'millions'],
  [{ TERM: 'tmux-256color', TMUX: '1' }, 256],
  [{ TERM: 'linux', COLORTERM: 'truecolor' }, 16],
  [{ TERM: 'alacritty' }, 'millions'],
  [{ TERM: 'foot' }, 'millions'],
  [{ TERM: 'xterm-kitty' }, 'millions'],
  [{ TERM: 'xterm', CI: 'true' }, 16],
  [{ TERM: 'xterm-256color', COLORTERM: 'truecolor', FORCE_COLOR: '0' }, 'none'],
  [{ TERM: 'xterm', FORCE_COLOR: '3' }, 'millions'],
  [{ TERM: 'xterm-256color', NO_COLOR: '' }, 256],
])('%j has %s colours', (env, colours) => {
  expect(chooseColours(env)).toBe(colours);
});

// Beyond ASCII: part of WGL4, and what Debian's Lat15 and Uni2 console fonts all have.
it.each([
  [{ env: {}, platform: 'win32' }, '·×…←↑→↓─│┌┐└┘├┤┬┴═║╔╗╚╝▀▄█▌▐░▒▓■▲►▼◄●'],
  [{ env: { TERM: 'linux' }, platform: 'linux' }, '·×…←↑→↓─━│┌┐└┘├┤┬┴╭╮╯╰═║╔╗╚╝█░▒■▲▸▼◂●'],
  [{ env: { TERM: 'xterm' }, platform: 'linux' }, '', 'ascii'],
])('on %j every symbol in the source is drawn with a glyph that the font has', (system, font, symbols = 'auto') => {
  const source = join(import.meta.dirname, '../..');
  const files = readdirSync(source, { recursive: true }).filter(
    (name) => /\.tsx?$/.test(name) && !/\.test\.|repertoire|typing|fonts|reports.share/.test(name),
  );
  const used = new Set(files.flatMap((name) => readFileSync(join(source, name), 'utf8').match(/[^\0-~]/g) ?? []));
  const drawn = [...used].map((symbol) => fitToRepertoire(symbol, detectRepertoire(symbols, system)));
  expect(used.size).toBeGreaterThan(20);
  expect(drawn.filter((glyph) => glyph === '?' || (glyph > '~' && !font.includes(glyph)))).toEqual([]);
});
