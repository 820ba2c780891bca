import { quoted } from '../../text/phrases.ts';
import { isNotableChange, missingFrom } from './counts.ts';

/** The texts that stand in each place of a page's structure, by the place's name. */
export type Slots = Map<string, string[]>;

export function addTo(slots: Slots, name: string, text: string): void {
  const texts = slots.get(name);
  if (texts) texts.push(text);
  else slots.set(name, [text]);
}

export interface SlotChanges {
  moved: string[];
  gone: string[];
  added: string[];
  resized: string[];
}

/** Amounts first, then other figures: they are what a tracker reads. */
function interestOf([text = '']: string[]): number {
  return Number(/\p{Sc}|\d[.,:]\d\d/u.test(text)) + Number(/\d/.test(text));
}

/** A slot has moved when a new one has its first text or, failing that, the same text with other figures. */
export function compareSlots(before: Slots, after: Slots): SlotChanges {
  const byInterest = (slots: Slots, names: string[]): string[] =>
    names.sort((one, other) => interestOf(slots.get(other) ?? []) - interestOf(slots.get(one) ?? []));
  const sample = (slots: Slots, name: string): string => slots.get(name)?.[0] ?? '';
  const added = new Set(byInterest(after, missingFrom(after.keys(), before)));
  const gone = new Set(byInterest(before, missingFrom(before.keys(), after)));

  const moved: string[] = [];
  for (const likeness of [
    (text: string): string => text,
    (text: string): string => text.replace(/\d+/g, '0'),
  ]) {
    const heirs = Map.groupBy(added, (name) => likeness(sample(after, name)));
    for (const name of gone) {
      const [heir, rival] = heirs.get(likeness(sample(before, name))) ?? [];
      if (heir === undefined || rival !== undefined || !added.delete(heir)) continue;
      gone.delete(name);
      moved.push(`${quoted(sample(after, heir))} moved from ${name} to ${heir}.`);
    }
  }
  const resized = [...before].flatMap(([name, { length: had }]) => {
    const has = after.get(name)?.length;
    return has !== undefined && isNotableChange(had, has)
      ? [`There were ${had} of ${name}, and now there ${has === 1 ? 'is' : 'are'} ${has}.`]
      : [];
  });
  return {
    moved,
    gone: [...gone].map((name) => `${name}, which held ${quoted(sample(before, name))}, is gone.`),
    added: [...added].map((name) => `${name} is new, and holds ${quoted(sample(after, name))}.`),
    resized,
  };
}
