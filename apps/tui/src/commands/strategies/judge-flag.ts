/** What Boxcars starts a copy of itself with, to do the jobs of `compare` and `watch`. */
export const JUDGE_FLAG = '--as-judge';
