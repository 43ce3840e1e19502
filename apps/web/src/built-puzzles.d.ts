/** scripts/bundle.ts makes this module from the app's tables. It has each game's puzzles, by the game's ID. */
declare module 'built-puzzles' {
  const puzzles: Readonly<Record<string, unknown>>;
  export default puzzles;
}
