/** A page gets no signals. Ink expects a function that stops the listening. */
export default function onExit(): () => void {
  return () => {};
}
