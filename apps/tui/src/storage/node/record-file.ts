import { createReadStream } from 'node:fs';
import type { Readable } from 'node:stream';
import type { Game } from '../../core/contract/game.js';
import { parseRecord } from '../../core/records/parse-record.js';
import { restoreSummary } from '../../core/records/stored-summary.js';
import type { SavedGame } from '../../core/records/summary.js';
import { blameFile, isMissing } from '../failures.js';
import { checkSize, parseJson } from '../parse-json.js';

async function readAll(stream: Readable): Promise<Buffer> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of stream) {
    size += chunk.length;
    checkSize(size);
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

/** Reads a record that a user names: a file, a pipe, or "-" for standard input. Undefined if there is no such file. */
export async function readRecordFile(path: string, games: readonly Game[]): Promise<SavedGame | undefined> {
  const name = path === '-' ? 'The input' : path;
  try {
    const bytes = await readAll(path === '-' ? process.stdin : createReadStream(path));
    return restoreSummary(parseRecord(parseJson(bytes)), {}, games);
  } catch (error) {
    if (isMissing(error)) return undefined;
    throw blameFile(name, error);
  }
}
