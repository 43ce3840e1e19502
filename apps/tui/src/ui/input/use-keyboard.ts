import { useApp, useStdin, useStdout } from 'ink';
import { useLayoutEffect, useRef, useState } from 'react';
import type { Binding } from './bindings.js';
import { KeyQueue } from './key-queue.js';
import { KeyReader } from './key-reader.js';
import type { Key } from './keys.js';

const PASTE_MODE = { on: '\x1b[?2004h', off: '\x1b[?2004l' };

// Presses and the wheel, reported in the form that has no limit on the size of the window.
const MOUSE_MODE = { on: '\x1b[?1000h\x1b[?1006h', off: '\x1b[?1006l\x1b[?1000l' };

export interface Keyboard {
  /** False while keys should wait. */
  readonly isReady: boolean;
  readonly hasMouse: boolean;
  /** What a click on this cell stands for. */
  keyAt(x: number, y: number): Key | undefined;
  bindingFor(key: Key): Binding | undefined;
  /** Called after each key that did something. */
  flush(): void;
  onUnbound(key: Key): void;
  repaint(): void;
  stopUntilResumed(): Promise<void>;
}

/** Takes the terminal's keys for as long as the app is up, and gives them back on every way out. */
export function useKeyboard(keyboard: Keyboard): void {
  const { exit, suspendTerminal } = useApp();
  const stdin = useStdin().stdin as NodeJS.ReadStream;
  const { stdout } = useStdout();
  const [queue] = useState(() => new KeyQueue());
  const latest = useRef(keyboard);
  latest.current = keyboard;

  function setModes(state: 'on' | 'off'): void {
    stdin.setRawMode(state === 'on');
    stdout.write(PASTE_MODE[state] + (latest.current.hasMouse ? MOUSE_MODE[state] : ''));
  }

  async function suspend(): Promise<void> {
    setModes('off');
    await suspendTerminal(async () => {
      await latest.current.stopUntilResumed();
      setModes('on');
    });
  }

  function press(pressed: Key): Promise<void> | undefined {
    const { bindingFor, flush, keyAt, onUnbound, repaint } = latest.current;
    const key = (pressed.name === 'click' && pressed.at && keyAt(pressed.at.x, pressed.at.y)) || pressed;
    if (key.name === 'ctrl+z') return process.platform === 'win32' ? undefined : suspend();
    const binding = bindingFor(key);
    if (key.name === 'ctrl+c') exit();
    else if (key.name === 'ctrl+l') repaint();
    else if (!binding) onUnbound(key);
    else {
      binding.run(key);
      flush();
    }
    return undefined;
  }

  useLayoutEffect(() => {
    const reader = new KeyReader((keys) => queue.add(keys));
    const read = (chunk: string): void => reader.read(chunk);
    setModes('on');
    stdin.setEncoding('utf8').on('data', read);
    return () => {
      reader.close();
      stdin.off('data', read).pause();
      setModes('off');
    };
  }, [stdin, queue]);

  // For a change in Settings.
  useLayoutEffect(() => {
    stdout.write(MOUSE_MODE[keyboard.hasMouse ? 'on' : 'off']);
  }, [keyboard.hasMouse, stdout]);

  useLayoutEffect(() => {
    if (!keyboard.isReady) return undefined;
    queue.setHandler({
      press,
      interrupt: exit,
      needsFreshPress: (key) => latest.current.bindingFor(key)?.needsFreshPress === true,
    });
    return () => queue.setHandler(undefined);
  }, [keyboard.isReady, queue]);
}
