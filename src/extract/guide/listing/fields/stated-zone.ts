import { findZone, fixedZone, offsetOfName } from '../../../../values/zone-name.ts';
import { HOUR, isTimeZone } from '../../../../values/zone.ts';
import { fold } from '../../../../text/tidy.ts';
import type { Scan } from '../page/scan.ts';
import { TIMES } from '../page/wording.ts';
import type { Row } from '../rows/rows.ts';

const LONGEST_STATEMENT = 200;
const LONGEST_ABBREVIATION = 10;

/** "8:00 PM ET", or "20:00" and then "WIB". */
function zoneBesideTime({ pieces }: Scan, { mark }: Row): string | undefined {
  const next = pieces[mark.last.position + 1]?.text ?? '';
  const own = mark.last.text.replace(mark.rest, '');
  return (
    findZone(own) ??
    (next.length <= LONGEST_ABBREVIATION ? findZone(next.replace(/\p{Lu}\p{Ll}+/gu, '')) : undefined)
  );
}

/** On the night that the clocks change, "BST" and "GMT" beside the times tell the repeated hour apart. */
export function seasonReader(rows: Row[]): (row: Row) => string | undefined {
  const offsetOf = ({ mark }: Row): number | undefined => {
    const name = /\d ?(?:[ap]m |[AP]M |Uhr )?\(?([A-Z]{3,4})\b/.exec(mark.last.text)?.[1];
    return name === undefined ? undefined : offsetOfName(name);
  };
  const offsets = [...new Set(rows.flatMap((row) => offsetOf(row) ?? []))];
  if (offsets.length !== 2 || Math.abs(offsets[0]! - offsets[1]!) !== HOUR) return () => undefined;
  return (row) => {
    const offset = offsetOf(row);
    return offset === undefined ? undefined : fixedZone(offset);
  };
}

function chosenZone({ document }: Scan): string | undefined {
  const values = document.select('option[selected]').map((option) => option.attribute('value') ?? '');
  return values.find((value) => /^[A-Z][a-z]+\/[A-Z]/.test(value) && isTimeZone(value));
}

/** The zone that the page says its times are in, if it names exactly one. */
export function statedZone(scan: Scan, rows: Row[]): string | undefined {
  const [first, last] = [rows[0]!, rows.at(-1)!].map((row) => zoneBesideTime(scan, row));
  if (first && first === last) return first;
  const inRows = new Set(rows.flatMap(({ texts }) => texts.map(({ position }) => position)));
  const statements = scan.pieces.filter(
    ({ text, position }) =>
      text.length <= LONGEST_STATEMENT &&
      !inRows.has(position) &&
      (TIMES.test(fold(text)) || /(?:UTC|GMT) ?[+-]|时间|時間/.test(text)),
  );
  // The zone's name may be in an element of its own: "All times are <b>CET</b>".
  const withNext = ({ text, position, line }: (typeof statements)[number]): string =>
    scan.pieces[position + 1]?.line === line
      ? `${text} ${scan.pieces[position + 1]!.text.slice(0, LONGEST_STATEMENT)}`
      : text;
  const zones = new Set(statements.flatMap((piece) => findZone(withNext(piece)) ?? []));
  return chosenZone(scan) ?? (zones.size === 1 ? [...zones][0] : undefined);
}
