/** Where a thing of this size starts, when it is in the middle of its room. An odd spare cell goes after it. */
export function centreIn(room: number, size: number): number {
  return Math.floor((room - size) / 2);
}
