// What `boxcars starter box` prints. Each is ASCII only, so that no editor or shell can spoil it.
import type { Starters } from '../../core/contract/judge.js';

const javascript = `// A strategy for Shut the Box. Save it as strategy.mjs, and change the function choose.
//
//   Watch it play one game:   boxcars watch box strategy.mjs
//   See how good it is:       boxcars compare box strategy.mjs highest
//
// position.tiles   every tile, such as { value: 3, state: 'flipped' }. A tile is up unless it is flipped.
// position.roll    the faces of the dice, such as [3, 5]
// moves            the legal moves, such as [[8], [2, 6], [3, 5]]. Each is a list of tiles to flip.
//
// Return one of the moves. The same position must always get the same move, so do not
// use random numbers, and do not remember anything from one call to the next.
// You can use console.log here. "boxcars watch" shows what you print.
export default function choose(position, moves) {
  // Only with --one-die optional: the dice are not thrown yet, and the moves are 'one' and 'two'.
  if (position.roll === null) {
    return 'two';
  }

  // This flips as many tiles as it can. You can do much better!
  let best = moves[0];
  for (const move of moves) {
    if (move.length > best.length) {
      best = move;
    }
  }
  return best;
}
`;

const python = `# A strategy for Shut the Box. Save it as strategy.py, and change the function choose.
#
#   Watch it play one game:   boxcars watch box strategy.py
#   See how good it is:       boxcars compare box strategy.py highest
import sys


# tiles   the tiles that are up, such as [1, 2, 3, 5, 6, 8]
# faces   the faces of the dice, such as [3, 5]
# moves   the legal moves, such as [[8], [2, 6], [3, 5]]. Each is a list of tiles to flip.
#
# Return one of the moves. The same position must always get the same move, so do not
# use random numbers, and do not remember anything from one call to the next.
# You can use print here. "boxcars watch" shows what you print.
def choose(tiles, faces, moves):
    # Only with --one-die optional: the dice are not thrown yet, and the moves are "one" and "two".
    if len(faces) == 0:
        return "two"

    # This flips as many tiles as it can. You can do much better!
    best = moves[0]
    for move in moves:
        if len(move) > len(best):
            best = move
    return best


# You do not need to change anything below this line.


def read_numbers(text):
    return [int(word) for word in text.split()]


def main():
    # Boxcars reads the moves from standard output, so print is sent to standard error.
    answers = sys.stdout
    sys.stdout = sys.stderr
    sys.stderr.reconfigure(line_buffering=False, write_through=False)

    # Each line is one position, such as 1 2 3 5 6 8;3 5;8,2 6,3 5,1 2 5
    for line in sys.stdin:
        tiles, faces, moves = line.strip().split(";")
        moves = moves.split(",")
        if faces != "":
            moves = [read_numbers(move) for move in moves]
        move = choose(read_numbers(tiles), read_numbers(faces), moves)
        if isinstance(move, (list, tuple, set)):
            move = " ".join(str(tile) for tile in move)
        answers.write(f"{move}\\n")


if __name__ == "__main__":
    main()
`;

const java = `// A strategy for Shut the Box. Save it as Strategy.java, and change the method choose.
//
//   Watch it play one game:   boxcars watch box Strategy.java
//   See how good it is:       boxcars compare box Strategy.java highest
import java.io.*;
import java.util.*;

public class Strategy {
    // tiles   the tiles that are up, such as {1, 2, 3, 5, 6, 8}
    // faces   the faces of the dice, such as {3, 5}
    // moves   the legal moves, such as {{8}, {2, 6}, {3, 5}}. Each is an array of tiles to flip.
    //
    // Return one of the moves. The same position must always get the same move, so do not
    // use random numbers, and do not remember anything from one call to the next.
    // You can use System.out.println here. "boxcars watch" shows what you print.
    static int[] choose(int[] tiles, int[] faces, int[][] moves) {
        // Only with --one-die optional: the dice are not thrown yet, and the moves are ONE_DIE and TWO_DICE.
        if (faces.length == 0) {
            return TWO_DICE;
        }

        // This flips as many tiles as it can. You can do much better!
        int[] best = moves[0];
        for (int[] move : moves) {
            if (move.length > best.length) {
                best = move;
            }
        }
        return best;
    }

    // You do not need to change anything below this line.

    static final int[] ONE_DIE = {1};
    static final int[] TWO_DICE = {2};

    public static void main(String[] args) throws IOException {
        // Boxcars reads the moves from standard output, so System.out is sent to standard error.
        PrintWriter answers = new PrintWriter(System.out);
        PrintStream notes = new PrintStream(new BufferedOutputStream(System.err));
        System.setOut(notes);

        // Each line is one position, such as 1 2 3 5 6 8;3 5;8,2 6,3 5,1 2 5
        BufferedReader positions = new BufferedReader(new InputStreamReader(System.in));
        try {
            for (String line = positions.readLine(); line != null; line = positions.readLine()) {
                answers.println(answer(line));
            }
        } finally {
            answers.flush();
            notes.flush();
        }
    }

    static String answer(String line) {
        String[] fields = line.split(";");
        int[] tiles = readNumbers(fields[0]);
        int[] faces = readNumbers(fields[1]);
        if (faces.length == 0) {
            int[] dice = choose(tiles, faces, new int[][] {ONE_DIE, TWO_DICE});
            return writeNumbers(dice).replace("1", "one").replace("2", "two");
        }

        String[] texts = fields[2].split(",");
        int[][] moves = new int[texts.length][];
        for (int i = 0; i < texts.length; i++) {
            moves[i] = readNumbers(texts[i]);
        }
        return writeNumbers(choose(tiles, faces, moves));
    }

    static int[] readNumbers(String text) {
        StringTokenizer words = new StringTokenizer(text);
        int[] numbers = new int[words.countTokens()];
        for (int i = 0; i < numbers.length; i++) {
            numbers[i] = Integer.parseInt(words.nextToken());
        }
        return numbers;
    }

    static String writeNumbers(int[] numbers) {
        return Arrays.toString(numbers).replace("[", "").replace("]", "").replace(",", "");
    }
}
`;

export const starters: Starters = { javascript, python, java };
