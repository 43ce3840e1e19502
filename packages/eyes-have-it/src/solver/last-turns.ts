import type { FixedPlayer, Matchup } from './matchup.js';
import { LEADS, MAX_STAKE } from './turn-graph.js';
import { valueTurn } from './turn-values.js';

/**
 * The ends of a last turn, for `valueTurn`: 0 for falling short, one value for a tie, and one for every win. Reading
 * from `MAX_STAKE - lead` puts the tie at a stake of `lead`, so one array serves every lead.
 */
function makeEnds(afterTie: number, afterWin: number): Float64Array {
  const ends = new Float64Array(2 * LEADS);
  ends[MAX_STAKE] = afterTie;
  ends.fill(afterWin, MAX_STAKE + 1);
  return ends;
}

const ONLY_A_TIE = makeEnds(1, 0);
const ONLY_A_WIN = makeEnds(0, 1);

/** The first seat's chance once it has reached the target and is not behind, so the second seat has one turn left. */
export class LastTurns {
  /** A function may look at the real scores. To any other second seat only the lead matters. */
  readonly looksAtScores: boolean;
  readonly #target: number;
  readonly #secondPlayer: FixedPlayer | undefined;
  readonly #byLead = new Float64Array(LEADS);
  /** For a function, by its score and the lead: its chance to tie and its chance to win. NaN until it is asked. */
  readonly #ties: Float64Array;
  readonly #wins: Float64Array;
  #tieBreakChance = 0;

  constructor({ rules, players }: Matchup, tieBreakChance: number) {
    const secondPlayer = players[1];
    this.#target = rules.target;
    this.#secondPlayer = secondPlayer;
    this.looksAtScores = secondPlayer !== undefined && !secondPlayer.everyTurn;
    const length = this.looksAtScores ? (rules.target + 1) * LEADS : 0;
    this.#ties = new Float64Array(length).fill(Number.NaN);
    this.#wins = new Float64Array(length).fill(Number.NaN);
    this.setTieBreakChance(tieBreakChance);
  }

  /** Takes the first seat's chance in a tie-break, on which every last turn depends. */
  setTieBreakChance(chance: number): void {
    this.#tieBreakChance = chance;
    if (this.looksAtScores) return;
    const ends = makeEnds(1 - chance, 1);
    for (let lead = 0; lead < LEADS; lead++) {
      this.#byLead[lead] = 1 - valueTurn(ends, MAX_STAKE - lead, 0, this.#secondPlayer?.everyTurn);
    }
  }

  chance(first: number, second: number): number {
    const lead = first - second;
    if (lead > MAX_STAKE) return 1;
    if (!this.looksAtScores) return this.#byLead[lead]!;

    const place = second * LEADS + lead;
    // A second seat that is past the target has no place in the arrays, so it is asked each time.
    let tie = this.#ties[place] ?? Number.NaN;
    let win = this.#wins[place] ?? Number.NaN;
    if (Number.isNaN(tie)) {
      const holds = this.#secondPlayer!.questioner.askTwice(1, [first, second]);
      tie = valueTurn(ONLY_A_TIE, MAX_STAKE - lead, 0, holds);
      win = valueTurn(ONLY_A_WIN, MAX_STAKE - lead, 0, holds);
      this.#ties[place] = tie;
      this.#wins[place] = win;
    }
    return 1 - win - tie * (1 - this.#tieBreakChance);
  }

  /** Writes the chances for a first seat on the target, one past it, and so on. */
  fill(chances: Float64Array, second: number): void {
    for (let past = 0; past < chances.length; past++) chances[past] = this.chance(this.#target + past, second);
  }
}
