/** The value, frozen throughout. What is not frozen yet is copied, since it may be the caller's own. */
export function freeze<Value>(value: Value): Value {
  if (typeof value !== 'object' || value === null || Object.isFrozen(value)) return value;
  if (Array.isArray(value)) return Object.freeze(value.map(freeze)) as Value;
  // A date or a map that a caller hung on a state would not survive the copy.
  if (Object.getPrototypeOf(value) !== Object.prototype) return value;
  const copy = { ...value };
  for (const key in copy) copy[key] = freeze(copy[key]);
  return Object.freeze(copy);
}
