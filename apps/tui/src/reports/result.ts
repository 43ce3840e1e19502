export { betweenRoundsText } from './verdict.js';
