// All that Boxcars knows of Ink beyond its public API. ink-internals.test.tsx fails if an upgrade moves any of it.

import chalk from 'chalk';
import type { DOMElement, RenderOptions } from 'ink';
import { loadYoga } from './yoga.js';

/** Loads Ink. This comes before importing any component. */
export async function loadInk(): Promise<void> {
  // A <Text> keeps its style only as a function that applies chalk, so chalk must always answer in full colour.
  chalk.level = 3;
  // Yoga compiles off the main thread. If the event loop ran empty meanwhile, Node would block until all of V8's
  // background work is done, and hang for good if some of that came to need a garbage collection.
  const keepAwake = setInterval(() => {}, 1000);
  await loadYoga().finally(() => clearInterval(keepAwake));
}

/** Debug mode takes away Ink's frame limit and its own clearing of the screen. */
export const UNTHROTTLED: RenderOptions = { debug: true, interactive: true, isScreenReaderEnabled: false };

/**
 * Ink goes on laying this box out, and its output stage, which parses the escape codes of every cell on every frame,
 * passes over it. If the box is also out of the flow, Ink has nothing to write.
 */
export function keepFromOutput(element: DOMElement): void {
  const YOGA_DISPLAY_NONE = 1;
  // Only the output stage asks this. Yoga keeps its own answer.
  if (element.yogaNode) element.yogaNode.getDisplay = () => YOGA_DISPLAY_NONE;
}

/** A piece of a <Text>, with the escape codes that Ink would put before it. */
export interface TextRun {
  readonly text: string;
  readonly codes: string;
}

/** A <Box> or a <Text> as Yoga placed it in its parent. */
export interface LaidOut {
  readonly element: DOMElement;
  readonly left: number;
  readonly top: number;
  readonly width: number;
  readonly height: number;
  readonly hasBorder: boolean;
  /** Present for a <Text>. */
  readonly text?: { readonly runs: readonly TextRun[]; readonly wraps: boolean };
  readonly children: readonly LaidOut[];
}

// A <Text> keeps its styling function until it changes, and few change from one frame to the next.
const knownCodes = new WeakMap<object, string>();

/** The escape codes that a <Text> puts before its content, found by having it style a marker. */
function readCodes({ internal_transform: style }: DOMElement): string {
  if (!style) return '';
  const known = knownCodes.get(style);
  if (known !== undefined) return known;
  const MARKER = '|';
  const styled = style(MARKER, 0);
  const codes = styled.slice(0, styled.indexOf(MARKER));
  knownCodes.set(style, codes);
  return codes;
}

function listRuns(element: DOMElement, outerCodes: string): TextRun[] {
  const codes = outerCodes + readCodes(element);
  const runs: TextRun[] = [];
  for (const child of element.childNodes) {
    if (child.nodeName === '#text') runs.push({ text: child.nodeValue, codes });
    else runs.push(...listRuns(child, codes));
  }
  return runs;
}

/** Undefined for an element that is hidden or gone. */
export function readLayout(element: DOMElement): LaidOut | undefined {
  const { yogaNode, style, nodeName, childNodes } = element;
  if (!yogaNode || style.display === 'none') return undefined;
  const { left, top, width, height } = yogaNode.getComputedLayout();
  const hasBorder = style.borderStyle !== undefined;
  if (nodeName === 'ink-text') {
    const text = { runs: listRuns(element, ''), wraps: !style.textWrap?.startsWith('truncate') };
    return { element, left, top, width, height, hasBorder, text, children: [] };
  }
  const children: LaidOut[] = [];
  for (const node of childNodes) {
    const child = node.nodeName === '#text' ? undefined : readLayout(node);
    if (child) children.push(child);
  }
  return { element, left, top, width, height, hasBorder, children };
}
