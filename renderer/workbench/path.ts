export function workbenchPath(url: string): string {
  return `/workbench?${new URLSearchParams({ url })}`;
}
