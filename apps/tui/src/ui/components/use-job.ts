import { use, useEffect, useState } from 'react';
import type { Job } from '../../match/task.js';
import { percent } from '../../text/phrases.js';
import { type Rich, toned } from '../../text/rich.js';
import { ActiveContext } from '../host.js';
import { useRedraw } from './use-redraw.js';

// Short enough that a key never waits long for its turn.
const SLICE_MS = 6;

/** Works on a job between keys while its screen is in front, drawing again as it progresses. Gives what it throws. */
export function useJob(job: Job<unknown> | undefined): unknown {
  const isActive = use(ActiveContext);
  const redraw = useRedraw();
  const [error, setError] = useState<unknown>();
  useEffect(() => {
    if (!job || !isActive || error || job.result !== undefined) return undefined;
    let timer = setImmediate(function slice() {
      const before = job.progress;
      try {
        if (job.work(SLICE_MS) === undefined) timer = setImmediate(slice);
      } catch (thrown) {
        setError(thrown);
      }
      if (job.result !== undefined || Math.round(job.progress * 50) !== Math.round(before * 50)) redraw();
    });
    return () => clearImmediate(timer);
  }, [job, isActive, error]);
  return error;
}

export function progressBar(label: string, progress: number, width: number): Rich {
  const length = Math.min(30, width - label.length - 7);
  const done = Math.round(progress * length);
  return [
    `${label} `,
    toned('coach', '━'.repeat(done)),
    toned('muted', `${'─'.repeat(length - done)} ${percent(progress, 0)}`),
  ];
}
