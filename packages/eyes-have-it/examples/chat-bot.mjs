// node chat-bot.mjs [SEED]: a bot that plays you to 50. Each line that you type is a message: !roll or !hold.
import { createInterface } from 'node:readline';
import { PairOfDice, randomSource, seededSource } from '@boxcars/dice';
import { classic, machine, stakeOf } from '@boxcars/eyes-have-it';
import { createActor } from 'xstate';

const NAMES = ['Bot', 'You'];
const [seed] = process.argv.slice(2);
const dice = new PairOfDice(seed ? seededSource(seed) : randomSource());
const game = createActor(machine, { input: { target: 50 } }).start();
const now = () => game.getSnapshot();

/** Plays a move, and says what came of it. */
function play(move) {
  const { seat, results } = now().context;
  if (now().can({ type: move })) game.send({ type: move });
  else if (move === 'hold') return console.log('bot> Roll first.');
  if (move === 'roll') {
    const roll = dice.roll();
    game.send({ type: 'dice', roll });
    console.log(`bot> ${NAMES[seat]} rolled ${roll.join('-')}.`);
  }
  const { turn, scores, winners } = now().context;
  const ended = now().context.results[results.length];
  console.log(
    ended ? `bot> Turn over (${ended.ending}). It is ${scores.join(' to ')}.` : `bot> ${stakeOf(turn)} at stake.`,
  );
  if (winners.length > 0) console.log(`bot> ${NAMES[winners[0]]} won!`);
}

function playBotsTurn() {
  while (!now().matches('over') && now().context.seat === 0)
    play(now().matches('rolling') ? 'roll' : classic(now().context));
}

playBotsTurn();
const chat = createInterface({ input: process.stdin });
for await (const message of chat) {
  const move = /^!(roll|hold)$/.exec(message.trim())?.[1];
  if (move) play(move);
  else console.log('bot> Say !roll or !hold.');
  playBotsTurn();
  if (now().matches('over')) break;
}
chat.close();
