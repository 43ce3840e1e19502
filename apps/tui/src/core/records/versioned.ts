import * as v from 'valibot';
import { cut } from '../../text/cells.js';
import { Failure } from '../errors.js';

const LONGEST_FIELD_NAME = 40;

const envelopeSchema = v.object({ format: v.string(), version: v.number() });

/** Checks the JSON of one of the app's files. A `Failure` says what is wrong, as words to follow the file's name. */
export function parseVersioned<Schema extends v.GenericSchema>(
  json: unknown,
  { format, version, what }: { format: string; version: number; what: string },
  schema: Schema,
): v.InferOutput<Schema> {
  if (!v.is(envelopeSchema, json) || json.format !== format) throw new Failure(`is not a Boxcars ${what}`);
  if (json.version > version)
    throw new Failure(`is from a newer Boxcars (format ${json.version}); update Boxcars to open it`);
  const parsed = v.safeParse(schema, json, { abortEarly: true });
  if (parsed.success) return parsed.output;
  const field = v.getDotPath(parsed.issues[0]) ?? 'content';
  throw new Failure(`is damaged: its ${cut(field, LONGEST_FIELD_NAME)} is missing or wrong`);
}
