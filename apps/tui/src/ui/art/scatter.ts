/** A number from 0 to 1 that looks random, and is the same for the same arguments, so that frames agree. */
export function scatter(seed: number, index: number): number {
  // The far decimals of a sine show no pattern. Any large factors that are not round would do.
  const wave = Math.sin(seed * 127.1 + index * 311.7) * 43758.5453;
  return wave - Math.floor(wave);
}
