import { setFlagsFromString } from 'node:v8';

// The build supplies this.
declare function loadInkBundle(): Promise<void>;

/** Readies Node 20 for Ink and loads it. This comes before importing any screen. */
export async function loadInk(): Promise<void> {
  // Ink 8 uses this from Node 22.
  (Promise as { withResolvers?: unknown }).withResolvers ??= () => {
    const settlers = {};
    const promise = new Promise((resolve, reject) => Object.assign(settlers, { resolve, reject }));
    return { promise, ...settlers };
  };
  // Yoga would fetch its inline WebAssembly, which loads Node's whole HTTP client. Without fetch it just decodes it.
  Reflect.deleteProperty(globalThis, 'fetch');
  // With this set, Ink would look for React's devtools.
  delete process.env.DEV;
  // Yoga compiles off the main thread. If the event loop ran empty meanwhile, Node would block until all of V8's
  // background work is done, and hang for good if some of that came to need a garbage collection.
  const keepAwake = setInterval(() => {}, 1000);
  await loadInkBundle().finally(() => clearInterval(keepAwake));
  // A frame leaves little alive, so a small young generation costs no time. This comes last: a changed flag turns saved bytecode down.
  setFlagsFromString('--semi-space-growth-factor=1');
}
