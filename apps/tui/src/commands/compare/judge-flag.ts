/** What Boxcars starts a copy of itself with, to do one job of `compare`. */
export const JUDGE_FLAG = '--as-judge';
