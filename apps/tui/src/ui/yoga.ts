// Yoga's usual entry waits for its WebAssembly as it loads, which a CommonJS bundle cannot do. `loadInk` waits instead.
import { loadYoga as load } from 'yoga-layout/load';

const yoga = {};

export async function loadYoga(): Promise<void> {
  Object.assign(yoga, await load());
}

export default yoga;
