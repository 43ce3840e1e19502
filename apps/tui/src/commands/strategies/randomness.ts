import nodeCrypto from 'node:crypto';
import { syncBuiltinESMExports } from 'node:module';

/** `stack` goes back only as far as the module that is being loaded, if one is. */
type Listener = (name: string, stack: string) => void;

const MODULE_LOADER = 'node:internal/modules';

function listenTo(owner: object, ownerName: string, methods: readonly string[], listener: Listener): void {
  for (const method of methods) {
    const original = Reflect.get(owner, method);
    Reflect.set(owner, method, (...args: unknown[]) => {
      const [stack = ''] = String(new Error().stack).split(MODULE_LOADER);
      listener(`${ownerName}.${method}`, stack);
      return Reflect.apply(original, owner, args);
    });
  }
}

/** Calls the listener whenever anything in this thread asks for a random number. */
export function onRandomness(listener: Listener): void {
  listenTo(Math, 'Math', ['random'], listener);
  listenTo(globalThis.crypto, 'crypto', ['getRandomValues', 'randomUUID'], listener);
  listenTo(nodeCrypto, 'crypto', ['randomInt', 'randomBytes', 'randomFillSync', 'randomUUID'], listener);
  // Without this, `import { randomInt } from 'node:crypto'` would still give the original.
  syncBuiltinESMExports();
}
