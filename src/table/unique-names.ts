/** "Price", "Price 2" and so on. By default case is ignored, as SQL and spreadsheets ignore it. */
export function numberRepeats(
  names: string[],
  keyOf = (name: string): string => name.toLowerCase(),
): string[] {
  const taken = new Set(names.map((name) => keyOf(name)));
  const counts = new Map<string, number>();
  return names.map((name) => {
    const key = keyOf(name);
    let count = (counts.get(key) ?? 0) + 1;
    while (count > 1 && taken.has(`${key} ${count}`)) count++;
    counts.set(key, count);
    return count === 1 ? name : `${name} ${count}`;
  });
}
