import { parseFaces, rollDistribution } from '@boxcars/dice';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { brink } from '../../test/support/brink.js';
import { IS_LONG } from '../../test/support/long-run.js';
import { playOut, tableSetups } from '../../test/support/play-out.js';
import { reviewSeat } from '../core/analysis/review.js';
import { isBest } from '../core/contract/coach.js';
import { findPassedLimit } from '../core/contract/game.js';
import { isOver, replay, stateOf, stepOf } from '../core/records/match.js';
import { parseRecord } from '../core/records/parse-record.js';
import { createSetup, findFirstPerson, namesOf } from '../core/settings/setup.js';
import { finish } from '../core/task.js';
import { GAME_MODULES } from './list.js';

describe.each([...GAME_MODULES.map(({ game }) => game), brink])('$title keeps the Game contract', (game) => {
  const forEveryMatch = (check, numRuns = 25, setups = tableSetups(game)) =>
    fc.assert(
      fc.property(setups, fc.integer(), (setup, seed) => check(playOut(game, setup, seed))),
      { seed: 7, numRuns: IS_LONG ? numRuns : Math.ceil(numRuns / 2) },
    );

  const solvable = tableSetups(game).filter(({ players }) => !findPassedLimit(game, players.length));
  const forEverySolvableMatch = (check, numRuns) => forEveryMatch(check, numRuns, solvable);

  const people = ['A', 'B'].slice(0, game.seats.max);
  const setupWith = ({ key, needs }, value) =>
    createSetup(game, { people, rules: { ...(needs && { [needs.key]: needs.values[0] }), [key]: value } });

  it('has defaults among its values, and explains every value', () => {
    for (const rule of game.houseRules) {
      expect(rule.values).toContain(rule.default);
      for (const value of rule.values) expect(rule.explain(value)).toMatch(/^[ -~]+\.$/);
    }
  });

  it('describes the rules in force', () => {
    for (const rule of game.houseRules) {
      const texts = rule.values.map((value) => game.words.rules(setupWith(rule, value)).join());
      expect(new Set(texts).size).toBe(rule.values.length);
    }
  });

  it('plays every value of every rule, and every style, to an end that its record replays', () => {
    const styled = (game.styles ?? []).map(({ rules }) => createSetup(game, { people, rules }));
    for (const setup of [
      ...game.houseRules.flatMap((rule) => rule.values.map((value) => setupWith(rule, value))),
      ...styled,
    ]) {
      const match = playOut(game, setup, 1);
      expect(stateOf(replay(game, match.record))).toEqual(stateOf(match));
    }
  });

  it('ends, with a score for each seat and winners among them', () => {
    forEveryMatch((match) => {
      const { length } = match.record.players;
      expect(isOver(match)).toBe(true);
      expect(game.scores(stateOf(match))).toHaveLength(length);
      expect(game.next(stateOf(match)).winners.every((seat) => seat < length)).toBe(true);
    });
  });

  it('takes every move that it offers, refuses all else with a code, and never changes a state', () => {
    forEveryMatch(({ states }) => {
      for (const state of states) {
        const before = JSON.stringify(state);
        const need = game.next(state);
        const legal = need.type === 'roll' ? [parseFaces('12').slice(0, need.dice)] : (need.moves ?? []);
        const illegal = ['nonsense', ...[[1], [1, 2]].filter((roll) => roll.length !== need.dice)];
        for (const event of legal) expect(game.apply(state, event).ok).toBe(true);
        for (const event of illegal)
          expect(game.apply(state, event)).toMatchObject({ ok: false, code: expect.stringMatching(/^[a-z-]+$/) });
        expect(JSON.stringify(state)).toBe(before);
      }
    }, 10);
  });

  it('opens each turn once, so that each has dice of its own', () => {
    forEveryMatch(({ states }) => {
      const rolls = states.map(game.next).filter(({ type }) => type === 'roll');
      const turns = rolls.map(({ round, seat }) => `${round} ${seat}`);
      expect(rolls.map(({ opensTurn }) => opensTurn)).toEqual(
        turns.map((turn, index) => turns.indexOf(turn) === index),
      );
    });
  });

  it('replays from its record', () => {
    forEveryMatch(({ record, states }) => {
      expect(replay(game, parseRecord(JSON.parse(JSON.stringify(record)))).states.at(-1)).toEqual(states.at(-1));
    });
  });

  it('tells every state in whole ASCII words, and reads its own moves back', () => {
    forEveryMatch((match) => {
      const { record, states } = match;
      const { words } = game;
      const said = [words.result(states.at(-1), namesOf(record)), words.variant(record)];
      for (const [at, state] of states.entries()) {
        const { moves = [] } = game.next(state);
        said.push(
          ...words.tell(stepOf(match, at), namesOf(record)),
          ...(moves.length > 0 ? [words.ask(state, namesOf(record)), words.position(state)] : []),
        );
        for (const move of moves)
          expect(words.readMove(`${move},`.replace(/(?<=[a-z]),/, ''), state)).toEqual({ ok: true, value: move });
      }
      expect(said.join(' ')).not.toMatch(/[^ -~]|undefined|NaN|\b[Yy]ou \w+s\b/);
    });
  });

  it.runIf(game.coach)(
    'has a coach that ranks exactly the legal moves, the one that leads to the best position first',
    () => {
      forEverySolvableMatch(({ record, states }) => {
        const coach = finish(game.coach(record, () => undefined));
        for (const state of states) {
          const { type, seat, moves: legal } = game.next(state);
          if (type !== 'choice') continue;
          const { moves, reason, unit } = coach.advise(state);
          expect(moves.map(({ move }) => move).sort()).toEqual([...legal].sort());
          expect(reason).toMatch(/^[ -~]+\.$/);
          const after = moves.map(({ move }) => coach.value(game.apply(state, move).state, seat, states.at(-1)));
          if (unit === coach.unit) expect(Math.max(...after) - after[0]).toBeLessThan(1e-11 * Math.max(1, -after[0]));
        }
      }, 12);
    },
  );

  it.runIf(game.coach)('has reviews in which start, luck, cost and gifts add up to the result', () => {
    forEverySolvableMatch((match) => {
      const coach = finish(game.coach(match.record, () => undefined));
      for (const [seat, { computer }] of match.record.players.entries()) {
        if (computer) continue;
        const { unit, start, luck, cost, gifts, result } = reviewSeat(match, coach, seat);
        const outcome =
          unit === 'chance'
            ? Number(game.next(stateOf(match)).winners.includes(seat))
            : 0 - game.scores(stateOf(match))[seat];
        expect(result).toBe(outcome);
        expect(Math.abs(start + luck - cost + gifts - outcome)).toBeLessThan(1e-11 * Math.max(1, -start, -outcome));
        expect(gifts).toBeGreaterThan(-1e-8);
      }
    }, 40);
  });

  it.runIf(game.coach)('has reviews whose luck is how each roll compares with the average roll', () => {
    forEverySolvableMatch((match) => {
      const coach = finish(game.coach(match.record, () => undefined));
      const seat = findFirstPerson(match.record);
      let luck = 0;
      for (const [step, state] of match.states.entries()) {
        const need = game.next(state);
        const change =
          coach.value(match.states[step + 1] ?? state, seat, stateOf(match)) - coach.value(state, seat, stateOf(match));
        // What the best move for winning gives up in expected score is put down to the dice that called for it.
        if (need.type === 'choice' && need.seat === seat && isBest(coach.advise(state), match.record.moves[step]))
          luck += change;
        if (need.type !== 'roll') continue;
        const after = rollDistribution(need.dice).outcomes.map(({ value }) =>
          coach.value(game.apply(state, value).state, seat, stateOf(match)),
        );
        luck +=
          coach.value(match.states[step + 1], seat, stateOf(match)) - after.reduce((a, b) => a + b) / after.length;
      }
      const review = reviewSeat(match, coach, seat);
      expect(Math.abs(review.luck - luck)).toBeLessThan(1e-7 * Math.max(1, -review.start));
    }, 10);
  });
});
