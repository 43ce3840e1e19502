// What `boxcars starter eyes` prints. Each is ASCII only, so that no editor or shell can spoil it.
import type { Starters } from '../../core/contract/judge.js';

const javascript = `// A strategy for Eyes Have It. Save it as strategy.mjs, and change the function choose.
//
//   Watch it play one game:   boxcars watch eyes strategy.mjs
//   See how good it is:       boxcars compare eyes strategy.mjs classic
//
// rules.target      the score to reach, such as 150
// seat              0 if you play first in each round, and 1 if you play second
// scores[seat]      your score before this turn. The other player's is scores[1 - seat].
// turn.rollCount    how many rolls you have made this turn, from 1 to 4
// turn.points       what those rolls add up to
// turn.multiplier   1, or more after snake eyes. Holding banks the points times the multiplier.
//
// Return 'roll' or 'hold'. The same position must always get the same move, so do not
// use random numbers, and do not remember anything from one call to the next.
// You can use console.log here. "boxcars watch" shows what you print.
export default function choose({ rules, seat, scores, turn }) {
  const stake = turn.points * turn.multiplier;

  // This holds at 15, or when holding reaches the target. You can do much better!
  if (stake >= 15 || scores[seat] + stake >= rules.target) {
    return 'hold';
  }
  return 'roll';
}
`;

const python = `# A strategy for Eyes Have It. Save it as strategy.py, and change the function choose.
#
#   Watch it play one game:   boxcars watch eyes strategy.py
#   See how good it is:       boxcars compare eyes strategy.py classic
import sys


# target        the score to reach, such as 150
# my_score      your score before this turn
# their_score   the other player's score
# seat          0 if you play first in each round, and 1 if you play second
# rolls         how many rolls you have made this turn, from 1 to 4
# points        what those rolls add up to
# multiplier    1, or more after snake eyes. Holding banks the points times the multiplier.
#
# Return "roll" or "hold". The same position must always get the same move, so do not
# use random numbers, and do not remember anything from one call to the next.
# You can use print here. "boxcars watch" shows what you print.
def choose(target, my_score, their_score, seat, rolls, points, multiplier):
    stake = points * multiplier

    # This holds at 15, or when holding reaches the target. You can do much better!
    if stake >= 15 or my_score + stake >= target:
        return "hold"
    return "roll"


# You do not need to change anything below this line.


def main():
    # Boxcars reads the moves from standard output, so print is sent to standard error.
    answers = sys.stdout
    sys.stdout = sys.stderr
    sys.stderr.reconfigure(line_buffering=False, write_through=False)

    # Each line is one position, such as 150 74 112 1 3 22 2
    for line in sys.stdin:
        move = choose(*map(int, line.split()))
        answers.write(f"{move}\\n")


if __name__ == "__main__":
    main()
`;

const java = `// A strategy for Eyes Have It. Save it as Strategy.java, and change the method choose.
//
//   Watch it play one game:   boxcars watch eyes Strategy.java
//   See how good it is:       boxcars compare eyes Strategy.java classic
import java.io.*;
import java.util.*;

public class Strategy {
    // target       the score to reach, such as 150
    // myScore      your score before this turn
    // theirScore   the other player's score
    // seat         0 if you play first in each round, and 1 if you play second
    // rolls        how many rolls you have made this turn, from 1 to 4
    // points       what those rolls add up to
    // multiplier   1, or more after snake eyes. Holding banks the points times the multiplier.
    //
    // Return "roll" or "hold". The same position must always get the same move, so do not
    // use random numbers, and do not remember anything from one call to the next.
    // You can use System.out.println here. "boxcars watch" shows what you print.
    static String choose(int target, int myScore, int theirScore, int seat, int rolls, int points, int multiplier) {
        int stake = points * multiplier;

        // This holds at 15, or when holding reaches the target. You can do much better!
        if (stake >= 15 || myScore + stake >= target) {
            return "hold";
        }
        return "roll";
    }

    // You do not need to change anything below this line.

    public static void main(String[] args) throws IOException {
        // Boxcars reads the moves from standard output, so System.out is sent to standard error.
        PrintWriter answers = new PrintWriter(System.out);
        PrintStream notes = new PrintStream(new BufferedOutputStream(System.err));
        System.setOut(notes);

        // Each line is one position, such as 150 74 112 1 3 22 2
        BufferedReader positions = new BufferedReader(new InputStreamReader(System.in));
        try {
            for (String line = positions.readLine(); line != null; line = positions.readLine()) {
                int[] n = readNumbers(line);
                answers.println(choose(n[0], n[1], n[2], n[3], n[4], n[5], n[6]));
            }
        } finally {
            answers.flush();
            notes.flush();
        }
    }

    static int[] readNumbers(String text) {
        StringTokenizer words = new StringTokenizer(text);
        int[] numbers = new int[words.countTokens()];
        for (int i = 0; i < numbers.length; i++) {
            numbers[i] = Integer.parseInt(words.nextToken());
        }
        return numbers;
    }
}
`;

export const starters: Starters = { javascript, python, java };
