import type { Field } from '../core/contract/field.js';
import { UsageError } from '../core/errors.js';
import { describeValues, pickValue } from '../core/pick-value.js';
import { listOf } from '../text/phrases.js';
import { quoted } from '../text/safe.js';
import { plainTyping } from '../text/typing.js';
import { type Dialogue, isBack, isLeaving } from './dialogue.js';

export interface Choice {
  readonly label: string;
  /** For a list that changes, so that a remembered number keeps its meaning. By default, its place from 1. */
  readonly number?: number;
  /** Not listed, and picked by typing this word. */
  readonly word?: string;
}

/** Picks from a numbered list, by number or by how a label starts. Undefined is back or quit. */
export async function choose<Item extends Choice>(
  io: Dialogue,
  items: readonly Item[],
  otherwise = '',
): Promise<Item | undefined> {
  const listed = items.filter(({ word }) => !word).map((item, index) => ({ item, number: item.number ?? index + 1 }));
  listed.sort((left, right) => left.number - right.number);
  for (const { item, number } of listed) io.reply(`${number}. ${item.label}`);
  for (;;) {
    const typed = await io.ask(
      `Which one? (${listed[0]?.number} to ${listed.at(-1)?.number}, ${otherwise && `${otherwise}, `}or quit)`,
    );
    if (isLeaving(typed)) return undefined;
    const answer = plainTyping(typed).toLowerCase();
    const item = /^\d+\.?$/.test(answer)
      ? listed.find(({ number }) => number === Number(answer))?.item
      : (items.find(({ word }) => word === answer) ??
        listed.find((each) => each.item.label.toLowerCase().startsWith(answer))?.item);
    if (item) return item;
    const cause = /^(help|\?)$/.test(answer) ? '' : `${quoted(typed)} is not on the list. `;
    io.reply(`${cause}Type the number of a line, or how it starts. In a game, help gives the rules.`);
  }
}

/** A form as a numbered list. Its first line runs `submit`, which may refuse with a `UsageError`. Undefined is back or quit. */
export async function fillIn<Draft, Result>(
  io: Dialogue,
  form: {
    readonly action: string;
    readonly draft: Draft;
    fields(draft: Draft): readonly Field<Draft>[];
    /** For a form whose rows come and go: a row's lasting place among them, from 0. */
    placeOf?(field: Field<Draft>): number;
    submit(draft: Draft): Result;
  },
): Promise<Result | undefined> {
  let { draft } = form;
  for (;;) {
    const rows = form.fields(draft).map((field) => ({
      label: `${field.label}: ${field.value || field.placeholder}`,
      field,
      number: form.placeOf && form.placeOf(field) + 2,
    }));
    const chosen = await choose<Choice & { field?: Field<Draft> }>(io, [{ label: form.action }, ...rows]);
    if (!chosen) return undefined;
    const { field } = chosen;
    try {
      if (!field) return form.submit(draft);
      io.reply(field.explain);
      if (field.suggestions?.length) io.reply(`Known: ${listOf(field.suggestions.slice(0, 12))}.`);
      const answer = await io.ask(`${field.label}?${field.values ? ` (${describeValues(field.values)})` : ''}`);
      if (answer === undefined || answer.toLowerCase() === 'quit') return undefined;
      if (field.values && isBack(answer)) continue;
      draft = field.with(field.values ? pickValue(field.label, answer, field.values) : answer);
    } catch (error) {
      if (!(error instanceof UsageError)) throw error;
      io.reply(error.message);
    }
  }
}

export interface Action extends Choice {
  run(): Promise<unknown>;
}

/** A list that comes again after each pick, until its last line, Back. */
export async function actUntilBack(io: Dialogue, list: () => readonly Action[]): Promise<void> {
  while (!io.hasQuit) {
    const action = await choose<Choice & Partial<Action>>(io, [...list(), { label: 'Back' }]);
    if (!action?.run) return;
    await action.run();
    io.reply('');
  }
}
