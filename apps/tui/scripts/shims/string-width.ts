import { widthOf } from '../../src/text/cells.js';

const STYLE_CODES = new RegExp(`${'\x1b'}\\[[\\d;]*m`, 'g');

export default (text: string): number => widthOf(text.replace(STYLE_CODES, ''));
