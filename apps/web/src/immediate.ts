// Node's setImmediate, which Ink and the app's long jobs use. A browser holds back a zero timeout by 4 ms, but not a message.
const waiting = new Map<number, () => void>();
const channel = new MessageChannel();
let lastId = 0;

channel.port1.onmessage = ({ data: id }: MessageEvent<number>) => {
  const callback = waiting.get(id);
  waiting.delete(id);
  callback?.();
};

export function setImmediate(callback: () => void): number {
  lastId++;
  waiting.set(lastId, callback);
  channel.port2.postMessage(lastId);
  return lastId;
}

export function clearImmediate(id: number): void {
  waiting.delete(id);
}
