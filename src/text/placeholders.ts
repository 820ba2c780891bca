/** {name}, {day}, {date}, {date+1}, {date:DD.MM.YYYY} or {date@de:dddd}. An address may escape the braces. */
export const PLACEHOLDER =
  /(?:\{|%7B)([a-z]\w*)([+-]\d{1,2})?(?:@([a-z-]{2,12}))?(?::([^{}]{1,60}?))?(?:\}|%7D)/gi;

export function placeholdersIn(template: string): string[] {
  return [...template.matchAll(PLACEHOLDER)].map(([, name]) => name!);
}

/** Any other name is that of a list of values. */
export function isDayPlaceholder(name: string): boolean {
  return name === 'date' || name === 'day';
}

export function hasDays(template: string): boolean {
  return placeholdersIn(template).some(isDayPlaceholder);
}
