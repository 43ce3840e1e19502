import { Box } from 'ink';
import { type ReactNode, useMemo, useState } from 'react';
import type { Valuation } from '../../../core/contract/explorer.js';
import type { Game, RuleValue } from '../../../core/contract/game.js';
import { Failure, messageOf } from '../../../core/errors.js';
import type { Course } from '../../../core/learn/course.js';
import { branchesOf, pairOf, worthText } from '../../../reports/valuation.js';
import type { Block } from '../../../text/report.js';
import { type Rich, toned, wrap } from '../../../text/rich.js';
import { drawSides, drawTray } from '../../art/wood.js';
import { boardTakesGap } from '../../board/board-view.js';
import type { Editor, EditorScene } from '../../board/editor.js';
import { ButtonRow } from '../../components/button.js';
import { CanvasBox } from '../../components/canvas-box.js';
import { Screen } from '../../components/screen.js';
import { Lines } from '../../components/text.js';
import { progressBar, useJob, withHeadStart } from '../../components/use-job.js';
import { useStateFor } from '../../components/use-state-for.js';
import { useBoard, useLayout, useServices } from '../../context.js';
import type { Binding } from '../../input/bindings.js';
import { type Button, buttonRow } from '../../input/buttons.js';
import { type Editing, fieldBindings } from '../../input/field-editing.js';
import { leftAndRight, upAndDown } from '../../input/movement.js';
import type { Canvas } from '../../paint/canvas.js';
import { drawValuation } from '../../pictures/valuation.js';
import { RulesForm } from './rules-form.js';
import { useTrail } from './use-trail.js';

const HELP = {
  text: [
    { text: 'Set up any position, and see it valued with best play. Nothing here is saved.' },
    {
      text: 'Before a roll, each column is a roll: its chance in 36, its best move, and what that leaves. A bar is as tall as the figure above it.',
    },
    {
      text: 'After a roll the moves are ranked. The one in focus is set beside the best, roll by roll, or beside another that you pin. The better has the upper row and the left bar.',
    },
  ],
  keys: [
    ['↑↓', 'Go between the position, the rolls or moves, and the buttons'],
    ['←→', 'Choose, or change a figure; digits type it'],
    ['enter', 'Flip or raise a tile, or step forward'],
    ['u', 'Step back; Backspace too'],
    ['p', 'Pin this move, to set others beside it'],
    ['space', 'Show more rolls, where two moves do not fit side by side'],
    ['g', 'Change the goal and the rules'],
  ],
} as const;

// The buttons start here, whatever the figure beside them.
const WORTH_WIDTH = 35;

/** The position in words and what is said of it, the most important first. */
function paragraphsOn(
  game: Game,
  valuation: Valuation,
  steps: readonly string[],
  pair: readonly [number, number],
): Rich[] {
  const { position, moves, rolls, note } = valuation;
  const line = steps.length > 0 ? ` You stepped: ${steps.slice(-4).map(game.words.moveName).join(', ')}.` : '';
  return [
    [position, toned('muted', line)],
    ...(moves.length > 0 ? [valuation.reason(...pair)] : []),
    ...(note && moves.length + rolls.length > 0 ? [toned('muted', note)] : []),
  ];
}

export function ExplorerScreen({ course, start }: { readonly course: Course; readonly start: unknown }): ReactNode {
  const [{ solverCache }, layout] = [useServices(), useLayout()];
  const { game, explorer } = course;
  const editor = useBoard(game)?.editor as Editor;
  const trail = useTrail(start);
  const { scenario, steps, pinned } = trail;
  const { job, error: early } = useMemo(
    () => withHeadStart(explorer.evaluate(scenario, solverCache)),
    [explorer, scenario, solverCache],
  );
  const { result: valuation, progress, error = early } = useJob(early ? undefined : job);
  const fields = useMemo(() => (editor.isForm ? explorer.positionFields(scenario) : []), [editor, explorer, scenario]);
  const editorRows = Math.max(1, fields.length);
  const [focus, setFocus] = useState({ row: valuation?.moves.length ? editorRows : 0, column: 0 });
  const [editing, setEditing] = useStateFor<Editing>(focus);
  const [page = 0, setPage] = useStateFor<number>(scenario);
  const [isAtRules, showRules] = useState(false);
  if (error && !(error instanceof Failure)) throw error;
  if (isAtRules)
    return (
      <RulesForm
        explorer={explorer}
        scenario={scenario}
        close={(changed) => {
          if (changed) trail.restart(changed);
          showRules(false);
        }}
      />
    );

  const branches = valuation ? branchesOf(valuation) : [];
  const hasMoves = Boolean(valuation?.moves.length);
  const likeliest = valuation?.rolls.reduce(
    (best, { ways }, index, rolls) => (ways > (rolls[best]?.ways ?? 0) ? index : best),
    0,
  );
  const at = trail.at ?? likeliest ?? 0;
  const pair = valuation && hasMoves ? pairOf(valuation, pinned, at) : ([0, 0] as const);
  const zone = focus.row < editorRows ? 'editor' : focus.row === editorRows ? 'branches' : 'buttons';
  const moveTo = (row: number, column = 0): void => setFocus({ row, column });
  function stepTo(index: number): void {
    const branch = branches[index];
    if (branch) trail.forward(index, branch.name, branch.scenario);
    moveTo(editorRows);
  }
  const canPin = hasMoves && branches.length > 2 && at !== pinned;
  const actions: Button[] = [
    { label: 'Rules', shortcut: ['g', 'rules'], press: () => showRules(true) },
    ...(steps.length > 0 ? [{ label: 'Step back', press: trail.back }] : []),
    ...(canPin
      ? [
          {
            label: 'Pin',
            shortcut: ['p', 'pin'] as const,
            press: () => trail.update({ pinned: at }),
          },
        ]
      : []),
  ];
  const row = buttonRow(actions, Math.min(focus.column, actions.length - 1), (column) => moveTo(focus.row, column));
  const scene: EditorScene = {
    scenario,
    valuation,
    row: zone === 'editor' ? focus.row : undefined,
    column: focus.column,
    typed: editing?.typed,
    move: zone === 'editor' ? undefined : valuation?.moves[at]?.name,
  };
  const field = fields[focus.row];
  function edit(value: RuleValue, next: Editing): void {
    setEditing(next);
    if (field) trail.restart(field.with(value));
  }
  const isArrowOrEnter = ({ keys }: Binding): boolean => keys.some((key) => ['left', 'up', 'enter'].includes(key));
  const bindings: Binding[] = [
    {
      ...upAndDown({ at: focus.row, count: editorRows + 2, meaning: 'move', moveTo }),
      keys: ['up', 'down', 'wheelup', 'wheeldown'],
    },
    ...editor.bindings(scene, { change: trail.restart, focus: moveTo }),
    ...(field
      ? [...fieldBindings(field, editing ?? {}, edit), { keys: ['enter'] as const, run: () => moveTo(editorRows) }]
      : []),
    ...(zone === 'branches' && branches.length > 0
      ? [
          leftAndRight({
            at,
            count: branches.length,
            meaning: hasMoves ? 'compare' : 'roll',
            moveTo: (index) => trail.update({ at: index }),
          }),
          { keys: ['enter'] as const, help: ['enter', 'step'] as const, run: () => stepTo(at) },
        ]
      : []),
    { keys: ['u', 'backspace'], help: ['u', 'step back'], enabled: steps.length > 0, run: trail.back },
    ...row.bindings.filter((binding) => zone === 'buttons' || !isArrowOrEnter(binding)),
    { keys: [' '], enabled: hasMoves, run: () => setPage(page + 3) },
    {
      // A click on a move sets it beside the best, and a second steps to it.
      keys: ['click:branch'],
      run({ index = at }) {
        if (!hasMoves || (index === at && zone === 'branches')) return stepTo(index);
        trail.update({ at: index });
        moveTo(editorRows);
      },
    },
  ];

  const { gap, inset } = layout;
  const height = layout.height + (boardTakesGap(layout) ? gap : 0);
  const width = Math.min(layout.width, Math.max(78, height * 5));
  const textWidth = width - 2 * inset;
  const waiting = error ? toned('bad', messageOf(error)) : progressBar('Working out the odds', progress, textWidth);
  const whole = valuation ? paragraphsOn(game, valuation, steps, pair) : [waiting];
  const paragraphs = whole.map((each) => wrap(each, textWidth));
  // The words have rows kept for them, so that the table stands still. Those that do not fit lead the help.
  const wordRows = Math.max(height < 18 ? 2 : height < 28 ? 4 : 5, paragraphs[0]?.length ?? 0);
  const said: Rich[] = [];
  const unsaid: Block[] = [];
  for (const [index, lines] of paragraphs.entries()) {
    if (said.length + lines.length <= wordRows) said.push(...lines);
    else unsaid.push({ text: whole[index] ?? '' });
  }
  const labels = actions.map(({ label }) => label);
  const isStacked = textWidth < 70;
  const worth = wrap(toned('coach', valuation ? worthText(valuation) : ''), isStacked ? textWidth : WORTH_WIDTH - 1);
  const headRows = worth.length + Number(isStacked);
  const air = Number(height >= 26);
  function draw(canvas: Canvas): void {
    const inside = (canvas.height >= 14 && canvas.width >= 50 ? drawTray : drawSides)(canvas, 'felt');
    const upper = editor.heightIn(inside.height);
    editor.draw(inside.part(0, 0, inside.width, upper), scene);
    if (valuation)
      drawValuation(inside.part(0, upper), { game, valuation, at, pair, pinned, page, isFocused: zone === 'branches' });
  }
  return (
    <Screen
      title="Explorer"
      captions={valuation?.terms ?? []}
      takesGap={boardTakesGap(layout)}
      help={{ ...HELP, text: [...unsaid, ...HELP.text] }}
      bindings={bindings}
    >
      <Box width={width} alignSelf="center" flexDirection="column" flexShrink={0}>
        <CanvasBox height={height - wordRows - headRows - 2 * air} draw={draw} />
        <Box marginX={inset} marginTop={air} flexDirection="column" flexShrink={0}>
          <Box flexDirection={isStacked ? 'column-reverse' : 'row'} flexShrink={0}>
            <Lines width={isStacked ? textWidth : WORTH_WIDTH} lines={worth} />
            <ButtonRow labels={labels} focus={zone === 'buttons' ? (row.buttons?.focus ?? 0) : -1} />
          </Box>
          <Lines lines={said} />
        </Box>
      </Box>
    </Screen>
  );
}
