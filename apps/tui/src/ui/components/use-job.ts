import { use, useEffect, useState } from 'react';
import type { Job } from '../../core/task.js';
import { percent } from '../../text/phrases.js';
import { type Rich, toned } from '../../text/rich.js';
import { ActiveContext } from '../context.js';

// Short enough that a key never waits long for its turn.
const SLICE_MS = 6;

export interface JobState<Value> {
  readonly progress: number;
  readonly result?: Value | undefined;
  /** What the job threw. */
  readonly error?: unknown;
}

/** Works on a job between keys while its screen is in front. */
export function useJob<Value>(job: Job<Value> | undefined): JobState<Value> {
  const isActive = use(ActiveContext);
  const [state, setState] = useState<JobState<Value>>({ progress: job?.progress ?? 0, result: job?.result });
  const isDone = state.error !== undefined || state.result !== undefined;
  useEffect(() => {
    if (!job || !isActive || isDone) return undefined;
    let timer = setImmediate(function slice() {
      try {
        const result = job.work(SLICE_MS);
        if (result === undefined) timer = setImmediate(slice);
        // A bar has no more steps than these.
        const progress = Math.ceil(job.progress * 50) / 50;
        setState((shown) => (result === undefined && progress === shown.progress ? shown : { progress, result }));
      } catch (error) {
        setState({ progress: 0, error });
      }
    });
    return () => clearImmediate(timer);
  }, [job, isActive, isDone]);
  // Someone else may have finished the job since the last slice.
  return { ...state, result: job?.result };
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
