// Learn loads these together, and only when it is opened.
export { explorer } from './explorer.js';
export { teacher } from './teacher.js';
