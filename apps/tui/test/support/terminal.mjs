// The built app in a real pseudo-terminal, read through a terminal emulator. The tests and the benchmark share it.
import { fileURLToPath } from 'node:url';
import { spawn } from '@lydell/node-pty';
import xterm from '@xterm/headless';

export const BIN = fileURLToPath(new URL('../../bin/boxcars.js', import.meta.url));

export const KEY = {
  up: '\x1b[A',
  down: '\x1b[B',
  right: '\x1b[C',
  left: '\x1b[D',
  home: '\x1b[H',
  end: '\x1b[F',
  enter: '\r',
  esc: '\x1b',
  backspace: '\x7f',
};

export const pasted = (text) => `\x1b[200~${text}\x1b[201~`;

// Not a measure of speed: only a way to fail with the screen in view.
const GIVE_UP_MS = 30_000;

export function environment(home, extra = {}) {
  const env = {
    PATH: process.env.PATH,
    HOME: home,
    BOXCARS_HOME: home,
    LANG: 'C.UTF-8',
    TERM: 'xterm-256color',
    COLORTERM: 'truecolor',
    TZ: 'UTC',
    ...extra,
  };
  return Object.fromEntries(Object.entries(env).filter(([, value]) => value !== undefined));
}

export class Terminal {
  /** Everything that the emulator has taken in. */
  raw = '';
  exit = undefined;
  #waiters = new Set();

  constructor(args, { home, cols = 80, rows = 24, env = {}, command = [process.execPath, BIN], cwd }) {
    const [file, ...first] = command;
    const variables = environment(home, env);
    this.emulator = new xterm.Terminal({ cols, rows, allowProposedApi: true });
    this.pty = spawn(file, [...first, ...args], { cols, rows, cwd, name: variables.TERM, env: variables });
    const then = (data, note) =>
      this.emulator.write(data, () => {
        note();
        for (const waiter of this.#waiters) waiter();
      });
    this.pty.onData((data) => then(data, () => (this.raw += data)));
    this.pty.onExit((exit) => then('', () => (this.exit = exit)));
  }

  get lines() {
    const { active } = this.emulator.buffer;
    return Array.from(
      { length: this.emulator.rows },
      (_, y) =>
        active
          .getLine(active.baseY + y)
          ?.translateToString(true)
          .trimEnd() ?? '',
    );
  }

  get text() {
    return this.lines.join('\n');
  }

  get isFullScreen() {
    return this.emulator.buffer.active.type === 'alternate';
  }

  send(...keys) {
    this.pty.write(keys.join(''));
    return this;
  }

  resize(cols, rows) {
    this.emulator.resize(cols, rows);
    this.pty.resize(cols, rows);
    return this;
  }

  /** Waits for text or a pattern on the screen, however it is wrapped, or for a function to hold. */
  until(wanted) {
    const flowing = () => this.text.replace(/\s+/g, ' ');
    const holds =
      typeof wanted === 'function'
        ? wanted
        : () => (typeof wanted === 'string' ? flowing().includes(wanted) : wanted.test(flowing()));
    return new Promise((resolve, reject) => {
      const stop = (finish) => {
        clearTimeout(timer);
        this.#waiters.delete(check);
        finish();
      };
      const fail = () => stop(() => reject(new Error(`Never saw ${wanted}. The screen:\n${this.text}`)));
      const timer = setTimeout(fail, GIVE_UP_MS);
      const check = () => (holds() ? stop(resolve) : this.exit && fail());
      this.#waiters.add(check);
      check();
    });
  }

  /** Waits until every key so far has been handled and drawn. With no shell to stop to, Ctrl+Z only redraws. */
  async settled() {
    const from = this.raw.length;
    this.send('\x1a');
    await this.until(
      () =>
        this.exit ||
        (this.raw.includes('\x1b[?1049h', from) && this.hasRedrawnSince(this.raw.lastIndexOf('\x1b[?1049h'))),
    );
  }

  hasRedrawnSince(offset) {
    const wipe = this.raw.indexOf(`\x1b[${this.emulator.rows};1H\x1b[2K`, offset);
    return wipe >= 0 && (this.raw.includes('\x1b[?2026l', wipe) || !this.raw.includes('\x1b[?2026h', offset));
  }

  async exited() {
    await this.until(() => this.exit);
    return this.exit;
  }

  /** Ends the whole process group, since the app may be running under a shell. */
  close() {
    try {
      if (!this.exit) process.kill(-this.pty.pid, 'SIGKILL');
    } catch (error) {
      if (error.code !== 'ESRCH') throw error;
    }
  }
}
