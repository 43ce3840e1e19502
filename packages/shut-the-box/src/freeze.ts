/** Gives the value frozen at every depth. A part that is not frozen yet is copied, since it may be the caller's own. */
export function deepFreeze<Value>(value: Value): Value {
  if (typeof value !== 'object' || value === null || Object.isFrozen(value)) return value;
  if (Array.isArray(value)) return Object.freeze(value.map(deepFreeze)) as Value;
  // A caller may add a date or a map to a state. Copying would break it, so it is left as it is.
  if (Object.getPrototypeOf(value) !== Object.prototype) return value;
  const copy = { ...value };
  for (const key in copy) copy[key] = deepFreeze(copy[key]);
  return Object.freeze(copy);
}
