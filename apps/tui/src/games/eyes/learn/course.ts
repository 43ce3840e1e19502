export { explorer } from './explorer.js';
export { teacher } from './teacher.js';
