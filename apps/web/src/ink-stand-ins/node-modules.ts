// What Ink imports from node:events, node:stream and node:util. It uses them for its own input, which Boxcars never asks for.

export class EventEmitter {
  setMaxListeners(): void {}
  on(): void {}
  off(): void {}
  removeListener(): void {}
}

export class Stream {}

export const types = { isNativeError: (error: unknown): boolean => error instanceof Error };
