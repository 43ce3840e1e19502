import { type DiceCount, type Face, isFace, type Roll, toRoll } from '@boxcars/dice';
import type { Player } from '../../core/contract/game.js';
import { toned } from '../../text/rich.js';
import type { Controls } from '../input/buttons.js';
import { DIGIT_KEYS } from '../input/key-names.js';
import { leftAndRight } from '../input/movement.js';

/** The faces of real dice, as far as they have been typed. */
export interface TypedFaces {
  readonly faces: readonly (Face | undefined)[];
  readonly at: number;
  readonly problem?: string;
}

export const noFacesTyped = (count: DiceCount): TypedFaces => ({ faces: new Array(count).fill(undefined), at: 0 });

/** Nothing is played until Enter, so a slip can be corrected first. */
export function faceControls(
  { faces, at, problem }: TypedFaces,
  thrower: Player | undefined,
  edit: (entry: TypedFaces) => void,
  play: (roll: Roll) => void,
): Controls {
  const isComplete = faces.every(isFace);
  const slots = faces.map((face, index) => [
    index === at ? toned('chosen', `[${face ?? '_'}]`) : toned('strong', ` ${face ?? '_'} `),
    ' ',
  ]);

  function type(text: string): void {
    const face = Number(text);
    if (isFace(face)) edit({ faces: faces.with(at, face), at: Math.min(at + 1, faces.length - 1) });
    else edit({ faces, at, problem: `A die has no ${text}. Type 1 to 6.` });
  }

  function turn(by: number, die = at): void {
    const face = (((faces[die] ?? (by > 0 ? 0 : 1)) + by + 5) % 6) + 1;
    edit({ faces: faces.with(die, face as Face), at: die });
  }

  function rubOut(): void {
    const index = faces[at] === undefined ? Math.max(0, at - 1) : at;
    edit({ faces: faces.with(index, undefined), at: index });
  }

  function confirm(): void {
    if (isComplete) play(toRoll(faces));
    else edit({ faces, at: faces.indexOf(undefined), problem: 'Type a face for each die first.' });
  }

  return {
    lines: [
      [
        slots,
        isComplete
          ? 'Press Enter to confirm.'
          : thrower?.computer
            ? 'Throw for the computer.'
            : 'Throw, and type the faces.',
      ],
      ...(problem ? [toned('bad', problem)] : []),
    ],
    bindings: [
      { keys: DIGIT_KEYS, help: ['1-6', 'face'], run: ({ name: digit }) => type(digit) },
      { keys: ['enter'], help: ['enter', 'confirm'], run: confirm },
      { keys: ['click:die'], run: ({ index }) => turn(1, index) },
      { keys: ['backspace', 'delete'], help: ['bksp', 'erase'], minor: true, run: rubOut },
      {
        keys: ['up', 'down'],
        help: ['↑↓', 'change'],
        minor: true,
        run: ({ name: arrow }) => turn(arrow === 'up' ? 1 : -1),
      },
      {
        ...leftAndRight({ at, count: faces.length, meaning: 'die', moveTo: (index) => edit({ faces, at: index }) }),
        minor: true,
      },
    ],
  };
}
