const specimens = new Map<() => unknown, unknown>();

/**
 * Keeps alive for good what `make` returns, which should be small. When the last instance of a class is
 * collected, V8 throws away all optimised code that handles the class, and the next page is read cold.
 */
export function keepShapes(make: () => unknown): void {
  if (specimens.has(make)) return;
  // Noted first, since making a specimen may come back here.
  specimens.set(make, undefined);
  specimens.set(make, make());
}
