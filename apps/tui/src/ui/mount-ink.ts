import { type Instance, render } from 'ink';
import type { ReactNode } from 'react';
import { UNTHROTTLED } from './ink-internals.js';

const ignore = (): void => {};

/** Ink only lays out, so the stream that it insists on leads nowhere. The app gives its own root box a size. */
function makeIdleStream(): NodeJS.WriteStream & NodeJS.ReadStream {
  const write = (_text: string, onWritten?: () => void): void => onWritten?.();
  const stream = { columns: 80, rows: 24, on: ignore, off: ignore, write };
  return stream as unknown as NodeJS.WriteStream & NodeJS.ReadStream;
}

/** Starts React under Ink. `onRender` is called after each change to the laid-out tree. */
export function mountInk(tree: ReactNode, onRender: () => void): Instance {
  const stream = makeIdleStream();
  const streams = { stdin: stream, stdout: stream, stderr: stream };
  return render(tree, { ...UNTHROTTLED, ...streams, exitOnCtrlC: false, patchConsole: false, onRender });
}
