import { Box } from 'ink';
import type { ReactNode } from 'react';
import { type Action, BUTTON_GAP, measureAction } from '../input/actions.js';
import { Plate } from './plate.js';

/** With only a few buttons, none grows wider than this. */
const WIDEST_BUTTON = 16;

/** The last line for a finger: a button for each thing that a key would do. */
export function ActionBar({ actions }: { readonly actions: readonly Action[] }): ReactNode {
  return (
    <Box columnGap={BUTTON_GAP} flexGrow={1} justifyContent="flex-end">
      {actions.map((action) => (
        <Plate
          key={action.key.name}
          as={action.key}
          label={action.label}
          width={measureAction(action)}
          maxWidth={Math.max(WIDEST_BUTTON, measureAction(action))}
          flexGrow={1}
        />
      ))}
    </Box>
  );
}
