// The explorer's keys, clicks and buttons.
import type { Binding } from '../../input/bindings.js';
import { type Button, bindPresses } from '../../input/buttons.js';
import { bindField } from '../../input/field-editing.js';
import { bindLeftAndRight } from '../../input/movement.js';
import type { ExplorerState } from './use-explorer.js';

export function listButtons({ trail, hasMoves, branches, at }: ExplorerState, openRules: () => void): Button[] {
  const buttons: Button[] = [{ label: 'Goal and rules', shortcut: ['g', 'goal'], press: openRules }];
  if (trail.steps.length > 0) buttons.push({ label: 'Step back', press: trail.back });
  const canPin = hasMoves && branches.length > 2 && at !== trail.pinned;
  if (canPin) buttons.push({ label: 'Pin', shortcut: ['p', 'pin'], press: () => trail.update({ pinned: at }) });
  return buttons;
}

/** The button that has the focus. Undefined while the focus is elsewhere. */
export function findFocusedButton({ focus }: ExplorerState, buttons: readonly Button[]): number | undefined {
  return focus.zone === 'buttons' ? Math.min(focus.column, buttons.length - 1) : undefined;
}

// The rolls stand in a column, so ↑ and ↓ pass through each of them. The moves stand in one line.

function moveUp({ focus, setFocus, trail, hasMoves, at, editorRows }: ExplorerState): void {
  if (focus.zone === 'buttons') setFocus({ zone: 'branches' });
  else if (focus.zone === 'editor') setFocus({ ...focus, row: Math.max(0, focus.row - 1) });
  else if (!hasMoves && at > 0) trail.update({ at: at - 1 });
  else setFocus({ zone: 'editor', row: editorRows - 1, column: 0 });
}

function moveDown({ focus, setFocus, trail, hasMoves, at, branches, editorRows }: ExplorerState): void {
  if (focus.zone === 'buttons') return;
  if (focus.zone === 'editor') {
    const isLastRow = focus.row === editorRows - 1;
    setFocus(isLastRow ? { zone: 'branches' } : { ...focus, row: focus.row + 1 });
  } else if (!hasMoves && at < branches.length - 1) trail.update({ at: at + 1 });
  else setFocus({ zone: 'buttons', column: 0 });
}

function bindEditor({ editor, scene, trail, setFocus, field, editing, edit }: ExplorerState): Binding[] {
  const bindings = editor.bindings(scene, {
    change: trail.restart,
    focus: (row, column) => setFocus({ zone: 'editor', row, column }),
  });
  if (!field) return bindings;
  const leave: Binding = { keys: ['enter'], run: () => setFocus({ zone: 'branches' }) };
  return [...bindings, ...bindField(field, editing, edit), leave];
}

function bindBranches(state: ExplorerState): Binding[] {
  const { focus, setFocus, trail, branches, hasMoves, at, stepTo } = state;
  const isFocused = focus.zone === 'branches';

  /** A click on a roll steps to it. A first click on a move compares it, and a second steps to it. */
  function click(index: number): void {
    if (!hasMoves || (isFocused && index === at)) {
      stepTo(index);
      return;
    }
    trail.update({ at: index });
    setFocus({ zone: 'branches' });
  }

  const always: Binding[] = [
    { keys: ['click:branch'], run: ({ index = at }) => click(index) },
    { keys: [' '], enabled: hasMoves, run: state.turnPage },
  ];
  if (!isFocused || branches.length === 0) return always;
  const moveTo = (index: number): void => trail.update({ at: index });
  const sideways = bindLeftAndRight({ at, count: branches.length, meaning: 'compare', moveTo });
  return [
    hasMoves ? sideways : { ...sideways, help: undefined },
    { keys: ['enter'], help: ['enter', hasMoves ? 'play it' : 'roll it'], run: () => stepTo(at) },
    ...always,
  ];
}

function bindButtons(state: ExplorerState, buttons: readonly Button[]): Binding[] {
  const focused = findFocusedButton(state, buttons);
  // Shortcuts and clicks work wherever the focus is.
  if (focused === undefined) return bindPresses(buttons, 0).filter(({ keys }) => !keys.includes('enter'));
  const moveTo = (column: number): void => state.setFocus({ zone: 'buttons', column });
  return [
    bindLeftAndRight({ at: focused, count: buttons.length, meaning: 'choose', moveTo }),
    ...bindPresses(buttons, focused),
  ];
}

export function bindExplorer(state: ExplorerState, buttons: readonly Button[]): Binding[] {
  const { trail } = state;
  return [
    {
      keys: ['up', 'down', 'wheelup', 'wheeldown'],
      help: ['↑↓', 'move'],
      run: ({ name }) => (name === 'up' || name === 'wheelup' ? moveUp(state) : moveDown(state)),
    },
    ...bindEditor(state),
    ...bindBranches(state),
    { keys: ['u', 'backspace'], help: ['u', 'step back'], enabled: trail.steps.length > 0, run: trail.back },
    ...bindButtons(state, buttons),
  ];
}
