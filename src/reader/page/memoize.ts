/** Keeps what a function makes of an object, for as long as that object lives. */
export function memoize<Owner extends object, Result>(
  make: (owner: Owner) => Result,
): (owner: Owner) => Result {
  const results = new WeakMap<Owner, Result>();
  return (owner) => results.get(owner) ?? results.set(owner, make(owner)).get(owner)!;
}
