import { UsageError } from '../core/errors.js';
import type { Field } from '../core/settings/field.js';
import { describeValues, pickValue } from '../core/values.js';
import { quoted } from '../text/safe.js';
import { type Dialogue, isQuit } from './dialogue.js';

export interface Choice {
  readonly label: string;
}

/** Picks from a numbered list, by number or by how a label starts. Undefined is quit. */
export async function choose<Item extends Choice>(io: Dialogue, items: readonly Item[]): Promise<Item | undefined> {
  for (const [index, { label }] of items.entries()) io.reply(`${index + 1}. ${label}`);
  for (;;) {
    const answer = await io.ask(`Which one? (1 to ${items.length}, or quit)`);
    if (answer === undefined || isQuit(answer)) return undefined;
    const item = /^\d+\.?$/.test(answer)
      ? items[Number(answer) - 1]
      : items.find(({ label }) => label.toLowerCase().startsWith(answer.toLowerCase()));
    if (item) return item;
    const cause = /^(help|\?)$/i.test(answer) ? '' : `${quoted(answer)} is not on the list. `;
    io.reply(`${cause}Type the number of a line, or how it starts. In a game, help gives the rules.`);
  }
}

/** A form as a numbered list. Its first line runs `submit`, which may refuse with a `UsageError`. Undefined is quit. */
export async function fillIn<Draft, Result>(
  io: Dialogue,
  form: {
    readonly action: string;
    readonly draft: Draft;
    fields(draft: Draft): readonly Field<Draft>[];
    submit(draft: Draft): Result;
  },
): Promise<Result | undefined> {
  let { draft } = form;
  for (;;) {
    const rows = form
      .fields(draft)
      .map((field) => ({ label: `${field.label}: ${field.value || field.placeholder}`, field }));
    const chosen = await choose<Choice & { field?: Field<Draft> }>(io, [{ label: form.action }, ...rows]);
    if (!chosen) return undefined;
    const { field } = chosen;
    try {
      if (!field) return form.submit(draft);
      io.reply(field.explain);
      const answer = await io.ask(`${field.label}?${field.values ? ` (${describeValues(field.values)})` : ''}`);
      if (answer === undefined || answer.toLowerCase() === 'quit') return undefined;
      draft = field.with(field.values ? pickValue(field.label, answer, field.values) : answer);
    } catch (error) {
      if (!(error instanceof UsageError)) throw error;
      io.reply(error.message);
    }
  }
}
