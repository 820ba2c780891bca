import { HOUR, MINUTE } from '../time-units.ts';
import { formatClock } from './clock.ts';
import { isTimeZone, parseOffset } from './zone.ts';

/** A zone, its abbreviations with their hours ahead of UTC, and what pages call it. */
type KnownZone = [zone: string, abbreviations: Record<string, number>, ...names: string[]];

/** Abbreviations with two common meanings, such as IST, are left out. */
const KNOWN_ZONES: KnownZone[] = [
  ['UTC', { UTC: 0, GMT: 0 }],
  ['Europe/London', { BST: 1 }, 'UK time', 'British Summer Time'],
  ['Europe/Lisbon', { WET: 0, WEST: 1 }],
  ['Europe/Paris', { CET: 1, CEST: 2 }, 'Central European'],
  ['Europe/Berlin', { MEZ: 1, MESZ: 2 }],
  ['Europe/Athens', { EET: 2, EEST: 3 }, 'Eastern European'],
  ['Europe/Moscow', { MSK: 3, МСК: 3 }, 'время московское', 'по московскому'],
  ['Europe/Istanbul', { TSİ: 3 }],
  ['America/St_Johns', { NST: -3.5, NDT: -2.5 }],
  ['Australia/Sydney', { AEST: 10, AEDT: 11 }, 'Australian Eastern'],
  ['Australia/Adelaide', { ACST: 9.5, ACDT: 10.5 }, 'Australian Central'],
  ['Australia/Perth', { AWST: 8 }, 'Australian Western'],
  ['America/New_York', { EST: -5, EDT: -4 }, 'ET', 'Eastern'],
  ['America/Chicago', { CST: -6, CDT: -5 }, 'CT', 'Central'],
  ['America/Denver', { MST: -7, MDT: -6 }, 'MT', 'Mountain'],
  ['America/Los_Angeles', { PST: -8, PDT: -7 }, 'PT', 'Pacific'],
  ['America/Anchorage', { AKST: -9, AKDT: -8 }],
  ['Pacific/Honolulu', { HST: -10 }],
  ['America/Sao_Paulo', { BRT: -3 }, 'horário de Brasília'],
  ['America/Mexico_City', {}, 'MEX', 'de México'],
  ['America/Bogota', { COT: -5 }, 'COL', 'Colombia'],
  ['America/Argentina/Buenos_Aires', {}, 'ARG', 'Argentina'],
  ['Africa/Lagos', { WAT: 1 }],
  ['Africa/Johannesburg', { SAST: 2, CAT: 2 }],
  ['Africa/Nairobi', { EAT: 3 }],
  ['Asia/Riyadh', { KSA: 3 }, 'Mecca', 'Makkah', 'بتوقيت مكة', 'بتوقيت السعودية'],
  ['Asia/Dubai', { UAE: 4 }, 'بتوقيت الإمارات'],
  ['Asia/Jakarta', { WIB: 7 }],
  ['Asia/Singapore', { SGT: 8 }],
  ['Asia/Hong_Kong', { HKT: 8 }],
  ['Asia/Shanghai', {}, '北京时间'],
  ['Asia/Tokyo', { JST: 9 }, '日本時間'],
  ['Asia/Seoul', { KST: 9 }],
  ['Pacific/Auckland', { NZST: 12, NZDT: 13 }],
];

/** Milliseconds ahead of UTC for an offset such as "+0100" or an abbreviation such as "BST". */
export function offsetOfName(name: string): number | undefined {
  const offset = parseOffset(name);
  if (offset !== undefined) return offset;
  const key = name.toUpperCase();
  const hours = KNOWN_ZONES.find(([, known]) => Object.hasOwn(known, key))?.[1][key];
  return hours === undefined ? undefined : hours * HOUR;
}

function fixedZone(offset: number): string {
  return offset === 0 ? 'UTC' : (offset < 0 ? '-' : '+') + formatClock(Math.abs(offset) / MINUTE);
}

const IANA_NAME =
  /\b(?:Africa|America|Asia|Atlantic|Australia|Europe|Indian|Pacific)(?:\/[A-Z][A-Za-z_-]{1,30}){1,2}/;
const NAMED_OFFSET = /\b(?:UTC|GMT) ?[+\-−] ?\d{1,2}(?::?\d\d)?/;

/**
 * The zone that a phrase such as "All times are Eastern" or "Zeiten in MEZ" names. Many of the
 * names are also ordinary words, so pass only text that is known to speak of times.
 */
export function findZone(text: string): string | undefined {
  const iana = IANA_NAME.exec(text)?.[0];
  if (iana && isTimeZone(iana)) return iana;
  const offset = parseOffset(NAMED_OFFSET.exec(text)?.[0] ?? '');
  if (offset !== undefined) return fixedZone(offset);

  const words = new Set(text.split(/\P{L}+/u));
  const lowered = text.toLowerCase();
  const isSaid = (name: string): boolean =>
    /^\w+$/.test(name) ? words.has(name) : lowered.includes(name.toLowerCase());
  return KNOWN_ZONES.find(
    ([, abbreviations, ...names]) =>
      Object.keys(abbreviations).some((name) => words.has(name)) || names.some(isSaid),
  )?.[0];
}
