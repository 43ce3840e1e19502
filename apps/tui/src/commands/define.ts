import type { Command } from 'commander';
import { UsageError } from '../core/errors.js';
import { COACH_MODES, SPEEDS } from '../core/settings/settings.js';
import { listOf } from '../text/phrases.js';
import { type Context, contextFor, type Flags, type Installation } from './context.js';

export interface Definition {
  readonly description: string;
  readonly example: string;
  /** As help spells it, unless the command's name does. */
  readonly argument?: string;
  /** Each flag as help spells it, with its meaning. */
  readonly flags?: Readonly<Record<string, string>>;
  run(context: Context, flags: Flags, ...words: string[]): Promise<void> | void;
}

export const JSON_FLAG = { '--json': 'print one JSON value, and all else on standard error' };

export const DISPLAY_FLAGS = {
  '--plain': 'lines of text, for screen readers, pipes and transcripts',
  '--ascii': 'ASCII only',
  '--no-color': 'no colour',
};

export const PLAY_FLAGS = {
  '--coach <mode>': listOf(COACH_MODES, 'or'),
  '--speed <pace>': listOf(SPEEDS, 'or'),
  ...DISPLAY_FLAGS,
};

/** Flags that come before a command's name count too, if that command has them. */
function flagsOf(command: Command): Flags {
  const flags: Record<string, Flags[string]> = {};
  for (const level of [command.parent?.parent, command.parent, command]) {
    for (const option of level?.options ?? []) {
      const name = option.attributeName();
      if (level?.getOptionValueSource(name) !== 'cli') continue;
      if (!command.options.some(({ long }) => long === option.long))
        throw new UsageError(`${option.long} does nothing for this command. Leave it out.`);
      flags[name] = level.getOptionValue(name);
    }
  }
  return flags;
}

export function define(
  command: Command,
  installation: Installation,
  { description, example, argument, flags = {}, run }: Definition,
): void {
  if (argument) command.argument(argument);
  for (const [flag, meaning] of Object.entries(flags)) command.option(flag, meaning);
  command.description(description).addHelpText('after', `\nExample:\n  boxcars ${example}`);
  command.action(async () => {
    const given = flagsOf(command);
    const context = contextFor(installation, given);
    try {
      await run(context, given, ...command.args);
    } finally {
      context.services.settings.saveIfUnsaved();
      context.services.progress.saveIfUnsaved();
      context.shell.close();
    }
  });
}
