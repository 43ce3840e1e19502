// Ink reads a few things from Node's process as it loads. On the page it gets this one, which has none of them.
const ignore = (): void => {};

export const env = {};

export default { env, platform: 'browser', once: ignore, off: ignore };
