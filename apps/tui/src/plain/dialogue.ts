import type { Task } from '../core/task.js';
import type { Report } from '../text/report.js';
import { plainTyping } from '../text/typing.js';

/** How plain mode talks and listens. */
export interface Dialogue {
  /** Whether `tell` is heard. If not, nothing need be worked out for it. */
  readonly isTelling: boolean;
  /** Whether the last answer was to quit, or the input has ended. Every list then gives way, up to the top. */
  readonly hasQuit: boolean;
  /** The story of the game, which `--json` leaves out. */
  tell(line: string): void;
  /** A reply to something that was typed. */
  reply(line: string): void;
  show(report: Report): void;
  /** The next line that is not blank, trimmed. Undefined at the end of input. */
  ask(question: string): Promise<string | undefined>;
  wait<Value>(label: string, task: Task<Value>): Promise<Value>;
}

export const isQuit = (answer: string): boolean => ['quit', 'q', 'exit'].includes(plainTyping(answer).toLowerCase());

export const isYes = (answer = ''): boolean => /^y(es)?$/i.test(plainTyping(answer));

export const isBack = (answer: string): boolean => plainTyping(answer).toLowerCase() === 'back';

/** Whether an answer ends the question, to go back or to quit. */
export const isLeaving = (answer: string | undefined): answer is undefined =>
  answer === undefined || isQuit(answer) || isBack(answer);
