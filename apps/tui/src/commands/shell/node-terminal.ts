import { once } from 'node:events';
import { setImmediate as nextTurn, setTimeout as sleep } from 'node:timers/promises';
import { detectRepertoire } from '../../text/repertoire.js';
import type { Size, Terminal, TerminalListener } from '../../ui/terminal.js';
import { chooseColours } from './colours.js';
import { InputDecoder } from './input-decoder.js';

/** The alternate screen, with no cursor and with pastes marked. */
const FULL_SCREEN = { on: '\x1b[?1049h\x1b[?25l\x1b[?2004h', off: '\x1b[?2004l\x1b[?1049l\x1b[?25h' };
/** Presses and the wheel, in the form that has no limit on the size of the window, and changes of focus. */
const MOUSE = { on: '\x1b[?1000h\x1b[?1006h\x1b[?1004h', off: '\x1b[?1004l\x1b[?1006l\x1b[?1000l' };

/** After the mouse is turned off, reports may still be on their way. They have stopped once there are none for this long. */
const QUIET_MS = 100;
/** A key that is held down would otherwise keep the app from leaving. */
const MOST_QUIET_WAITS = 5;

const FATAL_SIGNALS = ['SIGTERM', 'SIGHUP', 'SIGQUIT'] as const;
const DEFAULT_SIZE: Size = { columns: 80, rows: 24 };

/** Gives these signals their default effect, until the function that this returns is called. */
function setListenersAside(signals: readonly NodeJS.Signals[]): () => void {
  const saved = signals.map((signal) => ({ signal, listeners: process.listeners(signal) }));
  for (const signal of signals) process.removeAllListeners(signal);
  return () => {
    for (const { signal, listeners } of saved) {
      for (const listener of listeners) process.on(signal, listener);
    }
  };
}

/** The terminal that this process was started in. */
export class NodeTerminal implements Terminal {
  readonly colours = chooseColours(process.env);
  readonly repertoire = detectRepertoire('auto', process);
  readonly #decoder = new InputDecoder();
  readonly #waysToStopListening: (() => void)[] = [];
  #listener: TerminalListener | undefined;
  /** False while the shell has the screen. Nothing is then drawn, and no key is passed on. */
  #hasScreen = false;
  #wantsMouse = false;
  #hasHeardInput = false;
  #hasBeenContinued = false;
  #fatalSignal: NodeJS.Signals | undefined;

  size(): Size {
    const { columns, rows } = process.stdout;
    return columns && rows ? { columns, rows } : DEFAULT_SIZE;
  }

  open(listener: TerminalListener): void {
    this.#listener = listener;
    this.#takeScreen();
    this.#listen(process.stdin, 'data', (bytes: Buffer) => this.#read(bytes));
    this.#listen(process.stdin, 'end', () => listener.end());
    this.#listen(process.stdin, 'error', () => listener.end());
    this.#listen(process, 'SIGWINCH', () => listener.redraw());
    this.#listen(process, 'SIGINT', () => listener.end());
    this.#listen(process, 'uncaughtException', (error: unknown) => listener.end(error));
    this.#listen(process, 'exit', () => this.#leaveScreen());
    for (const signal of FATAL_SIGNALS) this.#listen(process, signal, () => this.#endBySignal(signal));
    if (process.platform !== 'win32') {
      this.#listen(process, 'SIGTSTP', () => this.#stop(process.pid));
      this.#listen(process, 'SIGCONT', () => this.#noteContinued());
    }
  }

  async close(): Promise<void> {
    this.#listener = undefined;
    await this.#giveBack();
    process.stdin.pause();
    for (const stopListening of this.#waysToStopListening) stopListening();
    // The shell expects a program that was killed to die of the signal.
    if (this.#fatalSignal) process.kill(process.pid, process.platform === 'win32' ? 'SIGTERM' : this.#fatalSignal);
  }

  write(output: string): void {
    if (this.#hasScreen) process.stdout.write(output);
  }

  setMouse(isWanted: boolean): void {
    if (isWanted === this.#wantsMouse) return;
    this.#wantsMouse = isWanted;
    this.write(isWanted ? MOUSE.on : MOUSE.off);
  }

  copy(text: string): void {
    this.write(`\x1b]52;c;${Buffer.from(text).toString('base64')}\x07`);
  }

  now(): number {
    return performance.now();
  }

  async suspend(): Promise<void> {
    // The whole process group, as the terminal's own Ctrl+Z would: npm must stop too, or the shell waits for it.
    const WHOLE_GROUP = 0;
    if (process.platform !== 'win32') await this.#stop(WHOLE_GROUP);
  }

  #listen<Detail>(emitter: NodeJS.EventEmitter, event: string, listener: (detail: Detail) => void): void {
    emitter.on(event, listener);
    this.#waysToStopListening.push(() => emitter.off(event, listener));
  }

  #read(bytes: Buffer): void {
    this.#hasHeardInput = true;
    const text = this.#decoder.decode(bytes);
    if (this.#hasScreen && text !== '') this.#listener?.input(text);
  }

  #noteContinued(): void {
    this.#hasBeenContinued = true;
  }

  #endBySignal(signal: NodeJS.Signals): void {
    this.#fatalSignal = signal;
    this.#listener?.end();
  }

  #takeScreen(): void {
    process.stdin.setRawMode(true);
    this.#hasScreen = true;
    this.write(FULL_SCREEN.on);
    if (this.#wantsMouse) this.write(MOUSE.on);
  }

  #leaveScreen(): void {
    if (this.#wantsMouse) this.write(MOUSE.off);
    this.write(FULL_SCREEN.off);
    this.#hasScreen = false;
  }

  /** The mouse goes off first and raw mode last, or the shell would get the reports that are still on their way. */
  async #giveBack(): Promise<void> {
    this.#leaveScreen();
    if (this.#wantsMouse) await this.#waitForQuiet();
    process.stdin.setRawMode(false);
  }

  async #waitForQuiet(): Promise<void> {
    for (let waits = 0; waits < MOST_QUIET_WAITS; waits++) {
      this.#hasHeardInput = false;
      await sleep(QUIET_MS);
      await finishTurn();
      if (!this.#hasHeardInput) return;
    }
  }

  /** Gives the shell back, stops this process or its group, and takes the screen again when it is resumed. */
  async #stop(pid: number): Promise<void> {
    if (!this.#hasScreen) return;
    this.#hasBeenContinued = false;
    // A stopped process cannot run a listener, so `kill` ends it only if the signal has none.
    const restoreListeners = setListenersAside(FATAL_SIGNALS);
    await this.#giveBack();
    await finishTurn();
    // If the shell took the terminal first, touching its modes has stopped this process already, and once is enough.
    if (this.#listener && !this.#hasBeenContinued) {
      const restoreStopListener = setListenersAside(['SIGTSTP']);
      process.kill(pid, 'SIGTSTP');
      restoreStopListener();
    }
    if (this.#listener) this.#takeScreen();
    restoreListeners();
    // A stopped process hears of no resize. This makes Node ask for the size again, and then the app redraws.
    const redrawn = once(process, 'SIGWINCH');
    process.kill(process.pid, 'SIGWINCH');
    await redrawn;
  }
}

/** Lets the input and the signals that have already arrived reach their listeners. */
async function finishTurn(): Promise<void> {
  await nextTurn();
  await nextTurn();
}
