import { InvalidArgumentError } from 'commander';

export function repeated(value: string, earlier: string[] = []): string[] {
  return [...earlier, value];
}

export function wholeNumber(text: string): number {
  if (!/^\d{1,15}$/.test(text)) throw new InvalidArgumentError('It must be a whole number.');
  return Number(text);
}

export function wholeNumbers(text: string, earlier: number[] = []): number[] {
  return [...earlier, wholeNumber(text)];
}
