import { use, useEffect, useState } from 'react';
import { Job, type Task } from '../../core/task.js';
import { percent } from '../../text/phrases.js';
import { type Rich, toned } from '../../text/rich.js';
import { ActiveContext } from '../context.js';

// Short enough that a key never waits long for its turn.
const SLICE_MS = 4;
const STEPS_OF_A_BAR = 50;

export interface JobState<Value> {
  readonly progress: number;
  readonly result?: Value | undefined;
  /** What the job threw. */
  readonly error?: unknown;
}

/** Works on a job between keys while its screen is in front. */
export function useJob<Value>(job: Job<Value> | undefined): JobState<Value> {
  const isActive = use(ActiveContext);
  const [state, setState] = useState<JobState<Value> & { readonly job?: Job<Value> }>({ progress: 0 });
  const { progress = job?.progress ?? 0, result, error } = state.job === job ? state : {};
  const isDone = error !== undefined || result !== undefined;
  useEffect(() => {
    if (!job || !isActive || isDone) return undefined;
    let timer = setImmediate(function slice() {
      try {
        const next = {
          job,
          result: job.work(SLICE_MS),
          progress: Math.ceil(job.progress * STEPS_OF_A_BAR) / STEPS_OF_A_BAR,
        };
        if (next.result === undefined) timer = setImmediate(slice);
        setState((shown) => (next.result === undefined && next.progress === shown.progress ? shown : next));
      } catch (thrown) {
        setState({ job, progress: 0, error: thrown });
      }
    });
    return () => clearImmediate(timer);
  }, [job, isActive, isDone]);
  // Someone else may have finished the job since the last slice.
  return { progress, error, result: job?.result };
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

// Work that is done within this never shows a progress bar.
const HEAD_START_MS = 40;

export function withHeadStart<Value>(task: Task<Value>): { job: Job<Value>; error?: unknown } {
  const job = new Job(task);
  try {
    job.work(HEAD_START_MS);
    return { job };
  } catch (error) {
    return { job, error };
  }
}
