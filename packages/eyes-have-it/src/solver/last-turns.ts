import type { Matchup } from './matchup.js';
import { MAX_STAKE } from './turn-graph.js';
import { valueTurn } from './turn-values.js';

const LEADS = MAX_STAKE + 1;

/** From `MAX_STAKE - lead` on, the ends of a last turn with that lead to make up: it falls short, draws level or wins. */
const endsWith = (level: number, win: number): Float64Array =>
  new Float64Array(2 * LEADS).fill(level, MAX_STAKE).fill(win, MAX_STAKE + 1);

const [ONLY_LEVEL, ONLY_A_WIN] = [endsWith(1, 0), endsWith(0, 1)];

/** The first seat's chance once it is at or past the target and not behind, when the second has one turn left. */
export class LastTurns {
  /** A function may look at the real scores. To any other second seat only the lead matters. */
  readonly seesScores: boolean;
  readonly #matchup: Matchup;
  readonly #byLead = new Float64Array(LEADS);
  /** For a function, by its score and the lead: how often it draws level, and how often it wins. */
  readonly #level: Float64Array;
  readonly #wins: Float64Array;
  #tie = 0;

  constructor(matchup: Matchup, tie: number) {
    const [, play] = matchup.plays;
    this.#matchup = matchup;
    this.seesScores = play !== undefined && !play.always;
    this.#level = new Float64Array(this.seesScores ? (matchup.rules.target + 1) * LEADS : 0).fill(Number.NaN);
    this.#wins = this.#level.slice();
    this.setTie(tie);
  }

  /** Takes the first seat's chance in a tie-break, on which all of these depend. */
  setTie(tie: number): void {
    this.#tie = tie;
    if (this.seesScores) return;
    const ends = endsWith(1 - tie, 1);
    for (let lead = 0; lead < LEADS; lead++)
      this.#byLead[lead] = 1 - valueTurn(ends, MAX_STAKE - lead, 0, this.#matchup.plays[1]?.always);
  }

  chance(first: number, second: number): number {
    const lead = first - second;
    if (lead > MAX_STAKE) return 1;
    if (!this.seesScores) return this.#byLead[lead]!;
    // Scores past the target are past the end of the arrays too, so they are asked about each time.
    const place = second * LEADS + lead;
    let [level = Number.NaN, wins = 0] = [this.#level[place], this.#wins[place]];
    if (Number.isNaN(level)) {
      const { plays } = this.#matchup;
      const holds = plays[1]!.questioner.askTwice(1, [first, second]);
      level = valueTurn(ONLY_LEVEL, MAX_STAKE - lead, 0, holds);
      wins = valueTurn(ONLY_A_WIN, MAX_STAKE - lead, 0, holds);
      [this.#level[place], this.#wins[place]] = [level, wins];
    }
    return 1 - wins - level * (1 - this.#tie);
  }

  /** Writes the chances for a first seat on the target, one past it, and so on. */
  fill(chances: Float64Array, second: number): void {
    const { target } = this.#matchup.rules;
    for (let past = 0; past < chances.length; past++) chances[past] = this.chance(target + past, second);
  }
}
