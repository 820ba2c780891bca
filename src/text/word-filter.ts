/** Whether the text holds each of the words that were typed, in any case. */
export function hasEveryWord(text: string, typed: string): boolean {
  const lowered = text.toLowerCase();
  return typed
    .toLowerCase()
    .split(/\s+/)
    .every((word) => lowered.includes(word));
}
