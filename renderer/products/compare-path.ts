export function comparePath(productIds: number[]): string {
  return `/prices/compare/${productIds.join(',')}`;
}
