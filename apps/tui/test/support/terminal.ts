// The built app in a real pseudo-terminal, read through a terminal emulator. The tests and the benchmark share it.
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { type IPty, spawn } from '@lydell/node-pty';
import xterm from '@xterm/headless';
import { REACTION_MS } from '../../src/ui/input/click-guard.js';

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

export const pasted = (text: string): string => `\x1b[200~${text}\x1b[201~`;

/** Asks for a repaint and changes nothing. Keys are handled in order, so its repaint shows that those before it are done. */
export const CTRL_L = '\x0c';
const CTRL_Z = '\x1a';
const OPEN_FULL_SCREEN = '\x1b[?1049h';
const START_OF_LARGE_CHANGE = '\x1b[?2026h';
const END_OF_LARGE_CHANGE = '\x1b[?2026l';

// Not a measure of speed: only a way to fail with the screen in view.
const GIVE_UP_MS = 30_000;

type Variables = Readonly<Record<string, string | undefined>>;

interface Exit {
  readonly exitCode: number;
  readonly signal?: number;
}

export interface TerminalOptions {
  readonly home: string;
  readonly cols?: number;
  readonly rows?: number;
  readonly env?: Variables;
  readonly command?: readonly [string, ...string[]];
  readonly cwd?: string;
}

export function environment(home: string, extra: Variables = {}): Variables {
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
  exit: Exit | undefined;
  readonly emulator: xterm.Terminal;
  readonly pty: IPty;
  readonly #waiters = new Set<() => void>();

  constructor(
    args: readonly string[],
    { home, cols = 80, rows = 24, env = {}, command = [process.execPath, BIN], cwd }: TerminalOptions,
  ) {
    const [file, ...first] = command;
    const variables = environment(home, env);
    this.emulator = new xterm.Terminal({ cols, rows, allowProposedApi: true });
    this.pty = spawn(file, [...first, ...args], { cols, rows, cwd, name: variables.TERM, env: variables });
    this.pty.onData((data) => {
      this.emulator.write(data, () => {
        this.raw += data;
        this.#tellWaiters();
      });
    });
    // The empty write makes the exit wait until all the output before it is on the screen.
    this.pty.onExit((exit) => {
      this.emulator.write('', () => {
        this.exit = exit;
        this.#tellWaiters();
      });
    });
  }

  #tellWaiters(): void {
    for (const waiter of this.#waiters) waiter();
  }

  get lines(): string[] {
    const { active } = this.emulator.buffer;
    return Array.from({ length: this.emulator.rows }, (_, y) => {
      const line = active.getLine(active.baseY + y);
      return line ? line.translateToString(true).trimEnd() : '';
    });
  }

  get text(): string {
    return this.lines.join('\n');
  }

  get isFullScreen(): boolean {
    return this.emulator.buffer.active.type === 'alternate';
  }

  send(...keys: string[]): this {
    this.pty.write(keys.join(''));
    return this;
  }

  /** Clicks the last place where this text is drawn, once it has been in view for long enough to be meant. */
  async click(text: string): Promise<this> {
    await sleep(REACTION_MS + 50);
    const y = this.lines.findLastIndex((line) => line.includes(text));
    const place = `${(this.lines[y]?.indexOf(text) ?? 0) + 1};${y + 1}`;
    return this.send(`\x1b[<0;${place}M\x1b[<0;${place}m`);
  }

  resize(cols: number, rows: number): this {
    this.emulator.resize(cols, rows);
    this.pty.resize(cols, rows);
    return this;
  }

  /** Waits for text or a pattern on the screen, however it is wrapped, or for a function to hold. */
  until(wanted: string | RegExp | (() => unknown)): Promise<void> {
    const hasCome = (): boolean => {
      if (typeof wanted === 'function') return Boolean(wanted());
      const oneLine = this.text.replace(/\s+/g, ' ');
      return typeof wanted === 'string' ? oneLine.includes(wanted) : wanted.test(oneLine);
    };
    return new Promise((resolve, reject) => {
      const stop = (finish: () => void): void => {
        clearTimeout(timer);
        this.#waiters.delete(check);
        finish();
      };
      const fail = (): void => stop(() => reject(new Error(`Never saw ${wanted}. The screen:\n${this.text}`)));
      const timer = setTimeout(fail, GIVE_UP_MS);
      const check = (): void => {
        if (hasCome()) stop(resolve);
        else if (this.exit) fail();
      };
      this.#waiters.add(check);
      check();
    });
  }

  /** Waits until every key so far has been handled and drawn. */
  async settled(): Promise<void> {
    const from = this.raw.length;
    await this.send(CTRL_L).until(() => this.exit || this.hasRedrawnSince(from));
  }

  /** The same, and slower, but a resize's redraw cannot be taken for its own. With no shell, Ctrl+Z comes straight back. */
  async settledAfterResize(): Promise<void> {
    const from = this.raw.length;
    this.send(CTRL_Z);
    await this.until(() => {
      if (this.exit) return true;
      const reopenedAt = this.raw.lastIndexOf(OPEN_FULL_SCREEN);
      return reopenedAt >= from && this.hasRedrawnSince(reopenedAt);
    });
  }

  /** Whether the whole screen has been wiped and drawn again since this place in `raw`. */
  hasRedrawnSince(offset: number): boolean {
    const wipeLastRow = `\x1b[${this.emulator.rows};1H\x1b[2K`;
    const wipedAt = this.raw.indexOf(wipeLastRow, offset);
    if (wipedAt < 0) return false;
    const isLargeChange = this.raw.includes(START_OF_LARGE_CHANGE, offset);
    return !isLargeChange || this.raw.includes(END_OF_LARGE_CHANGE, wipedAt);
  }

  async exited(): Promise<Exit | undefined> {
    await this.until(() => this.exit);
    return this.exit;
  }

  /** Ends the whole process group, since the app may be running under a shell. */
  close(): void {
    try {
      if (!this.exit) process.kill(-this.pty.pid, 'SIGKILL');
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== 'ESRCH') throw error;
    }
  }
}
