import { expect, it } from 'vitest';
import { InputDecoder } from './input-decoder.js';

it('keeps the raw bytes of an old mouse report, and decodes the text round it, wherever the reads are cut', () => {
  const bytes = Buffer.concat([Buffer.from('é\x1b[M '), Buffer.from([0xc3, 0xa9]), Buffer.from('李')]);
  for (let cut = 0; cut <= bytes.length; cut++) {
    const decoder = new InputDecoder();
    const text = decoder.decode(bytes.subarray(0, cut)) + decoder.decode(bytes.subarray(cut));
    expect(text).toBe('é\x1b[M \xc3\xa9李');
  }
});
