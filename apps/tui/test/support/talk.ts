// Plain mode in this process, which is much quicker than starting the built app.
import { finish } from '../../src/core/task.js';
import { isQuit, isRepeat } from '../../src/plain/dialogue.js';
import { runPlainMenu } from '../../src/plain/menu.js';
import { layOut } from '../../src/text/report.js';
import { textOf } from '../../src/text/rich.js';

/** A dialogue that gives these answers and then ends. `heard` has each question with its answer, and all that was said. */
export function scriptedDialogue(answers) {
  const waiting = [...answers];
  const io = {
    heard: '',
    isTelling: true,
    hasQuit: false,
    reply(line) {
      io.heard += `${line}\n`;
    },
    tell: (line) => io.reply(line),
    show(report) {
      for (const line of layOut(report, { width: Number.POSITIVE_INFINITY, charts: false })) io.reply(textOf(line));
    },
    async ask(question, asking = {}) {
      for (;;) {
        const answer = waiting.shift();
        io.reply(`${question} ${answer ?? ''}`);
        io.hasQuit = answer === undefined || isQuit(answer);
        if (answer === undefined || !isRepeat(answer, asking)) return answer;
        asking.repeat?.();
      }
    },
    wait: async (_label, task) => finish(task),
  };
  return io;
}

/** All that is heard when these answers are given to the menu. */
export async function talkToMenu(services, answers) {
  const io = scriptedDialogue(answers);
  await runPlainMenu(services, io);
  return io.heard;
}
