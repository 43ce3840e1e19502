/** Readies Node 20 for Ink, and then imports whatever needs Ink. */
export async function withInk<Module>(load: () => Promise<Module>): Promise<Module> {
  // Ink 8 uses this from Node 22.
  (Promise as { withResolvers?: unknown }).withResolvers ??= () => {
    const settlers = {};
    const promise = new Promise((resolve, reject) => Object.assign(settlers, { resolve, reject }));
    return { promise, ...settlers };
  };
  // Yoga would fetch its inline WebAssembly, which loads Node's whole HTTP client. Without fetch it just decodes it.
  Reflect.deleteProperty(globalThis, 'fetch');
  return load();
}
