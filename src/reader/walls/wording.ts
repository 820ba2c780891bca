import { fold } from '../../text/tidy.ts';

/** Alternatives of a regular expression, by language. Case and accents do not count; every gap is bounded. */
export type Phrases = Record<string, string>;

/** How pages of one type put it. */
export interface Wording {
  /** Counts only as a whole title or heading, or a whole part of one: "Maintenance", but not "Maintenance kit". */
  headlines: Phrases;
  /** Counts anywhere in the text. */
  sentences: Phrases;
}

const HEADLINE_PARTS = / [-–—/] |[|:·•»!?.,;。、()]/;
const compiled = new Map<Phrases, RegExp>();

function expression(phrases: Phrases, extent: 'whole' | 'anywhere'): RegExp {
  let found = compiled.get(phrases);
  if (found === undefined) {
    const alternatives = fold(Object.values(phrases).join('|'));
    found = new RegExp(extent === 'whole' ? `^(?:${alternatives})$` : alternatives);
    compiled.set(phrases, found);
  }
  return found;
}

/** Text in the form that the phrases are matched against. */
export function plain(text: string): string {
  return fold(text).replaceAll('’', "'");
}

/** Whether `plain` text holds one of the phrases. */
export function mentions(text: string, phrases: Phrases): boolean {
  return expression(phrases, 'anywhere').test(text);
}

/** Whether a `plain` title or heading announces this type of page. */
export function announces(headline: string, { headlines, sentences }: Wording): boolean {
  if (headline === '') return false;
  const whole = expression(headlines, 'whole');
  return (
    headline.split(HEADLINE_PARTS).some((part) => whole.test(part.trim())) || mentions(headline, sentences)
  );
}
