// For what Ink needs only in a real terminal: the console, the cursor, its debugging tools and the report of a crash.

export default function doNothing(): void {}
