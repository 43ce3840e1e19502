// node chat-bot.mjs [SEED]: a bot that plays you to 50. Each line that you type is a message: !roll or !hold.
import { createInterface } from 'node:readline';
import { PairOfDice, randomSource, seededSource } from '@boxcars/dice';
import { classic, machine, stakeOf } from '@boxcars/eyes-have-it';
import { createActor } from 'xstate';

const NAMES = ['Bot', 'You'];
const BOTS_SEAT = 0;
const [seed] = process.argv.slice(2);
const dice = new PairOfDice(seed ? seededSource(seed) : randomSource());
const game = createActor(machine, { input: { target: 50 } }).start();
const now = () => game.getSnapshot();
const say = (text) => console.log(`bot> ${text}`);

game.on('rolled', ({ seat, roll }) => say(`${NAMES[seat]} rolled ${roll.join('-')}.`));
game.on('turn-ended', ({ result }) => say(`Turn over (${result.ending}). It is ${result.scores.join(' to ')}.`));
game.on('game-ended', ({ winners }) => say(`${NAMES[winners[0]]} won!`));

function roll() {
  // The first roll of a turn is not a choice, so then the game only waits for the dice.
  if (now().matches('choosing')) game.send({ type: 'roll' });
  game.send({ type: 'dice', roll: dice.roll() });
  if (now().matches('choosing')) say(`${stakeOf(now().context.turn)} at stake.`);
}

function hold() {
  if (now().can({ type: 'hold' })) game.send({ type: 'hold' });
  else say('Roll first.');
}

function playBotsTurn() {
  while (!now().matches('over') && now().context.seat === BOTS_SEAT) {
    const wantsToHold = now().matches('choosing') && classic(now().context) === 'hold';
    if (wantsToHold) hold();
    else roll();
  }
}

playBotsTurn();
const chat = createInterface({ input: process.stdin });
for await (const message of chat) {
  const command = message.trim();
  if (command === '!roll') roll();
  else if (command === '!hold') hold();
  else say('Say !roll or !hold.');
  playBotsTurn();
  if (now().matches('over')) break;
}
chat.close();
