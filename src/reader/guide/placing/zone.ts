import { zoneOfCountry } from '../../../values/country-zone.ts';
import { findZone } from '../../../values/zone-name.ts';
import { isTimeZone, machineZone } from '../../../values/zone.ts';
import type { Findings } from '../../outcome.ts';
import type { Content } from '../../page/content.ts';
import type { GuideRow } from '../rows.ts';
import type { GuideSource } from '../source.ts';
import { fieldsOfKey, hasAny } from '../words.ts';

export type GuideZone = NonNullable<Findings<unknown, unknown>['timezone']>;

const LONGEST_STATEMENT = 200;
const LONGEST_ABBREVIATION = 10;
const MAY_NAME_ZONE =
  /\p{Lu}{2}|[a-z]\/[A-Z]|East|Central|Mountain|Pacific|Brit|Mecca|Makkah|Bras|xico|Colombia|Argentina|москов|بتوقيت|时间|時間/u;
const ZONE_IN_DATA =
  /(?:[zZ]one|\btz)\w{0,8}\\?["']?(?: ?[:=] ?\\?["']|>)([A-Z][a-z]+\\?\/[A-Z][\w/\\-]{1,40}\w|UTC)/g;
/** These belong to countries, and are sold to anyone. */
const GENERIC_ENDINGS = new Set('ai am cc eu fm gg io ly me nu to tv ws'.split(' '));

/** "8:00 PM ET", or "20:00" and then "WIB". */
function findZoneBeside({ tree, positions }: GuideSource, { start }: GuideRow): string | undefined {
  const next = tree.pieces[(positions.get(start.pieces.at(-1)!) ?? Number.NaN) + 1]?.text ?? '';
  const own = start.attribute ? '' : start.written.replace(start.rest ?? '', '');
  return (
    findZone(own) ??
    (next.length <= LONGEST_ABBREVIATION ? findZone(next.replace(/\p{Lu}\p{Ll}+/gu, '')) : undefined)
  );
}

function onlyOf(zones: (string | undefined)[]): string | undefined {
  const distinct = new Set(zones.filter((zone) => zone && isTimeZone(zone)));
  return distinct.size === 1 ? [...distinct][0] : undefined;
}

/** The zone that a page says its times are in, in words, in a menu or in its data, if it names exactly one. */
function findStatedZone(source: GuideSource, rows: GuideRow[]): string | undefined {
  const { tree, content } = source;
  const inData = (): string | undefined =>
    onlyOf(
      content.text
        .matchAll(ZONE_IN_DATA)
        .map(([, name]) => name!.replaceAll('\\', ''))
        .toArray(),
    );
  if (tree.isData) return inData();
  const [first, last] = [rows[0]!, rows.at(-1)!].map((row) => findZoneBeside(source, row));
  if (first && first === last) return first;
  const chosen = tree
    .byTag('option')
    .flatMap((option) =>
      option.attribute('selected') === undefined ? [] : (option.attribute('value') ?? []),
    );
  const outside = [...tree.pieces.slice(0, rows[0]!.from), ...tree.pieces.slice(rows.at(-1)!.to)];
  const statements = outside.flatMap(({ text }, at) => {
    // The zone's name may be in an element of its own: "All times are <b>CET</b>".
    const whole = outside[at + 1]?.gap === 'space' ? `${text} ${outside[at + 1]!.text}` : text;
    if (whole.length > LONGEST_STATEMENT || !MAY_NAME_ZONE.test(whole)) return [];
    return hasAny(fieldsOfKey(whole), 'time', 'zone') || /(?:UTC|GMT) ?[+-]|بتوقيت/.test(whole)
      ? [findZone(whole)]
      : [];
  });
  return (
    onlyOf(chosen.filter((value) => /^[A-Z][a-z]+\/[A-Z]/.test(value))) ?? onlyOf(statements) ?? inData()
  );
}

/** The country of the site, by its address, or else by the language that the page declares. */
function guessZone({ page, format, document }: Content): GuideZone {
  const ending = /\.([a-z]{2})$/.exec(URL.parse(page.url)?.hostname ?? '')?.[1] ?? '';
  const ofCountry = GENERIC_ENDINGS.has(ending) ? undefined : zoneOfCountry(ending === 'uk' ? 'gb' : ending);
  if (ofCountry) return { name: ofCountry, from: 'country' };
  const written = format === 'html' ? document.nthTag('html', 0)?.attribute('lang') : undefined;
  const language = /^[a-z]{2,3}(?:[-_][A-Za-z]{2}\b)?/.exec(written ?? '')?.[0].replace('_', '-');
  // Templates declare American English whatever the site's country.
  const isTelling = language !== undefined && !/^en(?:-us)?$/i.test(language);
  const ofLanguage = isTelling ? zoneOfCountry(new Intl.Locale(language).maximize().region ?? '') : undefined;
  return ofLanguage ? { name: ofLanguage, from: 'language' } : { name: machineZone(), from: 'machine' };
}

/** The zone of clock times: the user's, else the page's, else the one that earlier readings were in, else a guess. */
export function chooseZone(source: GuideSource, rows: GuideRow[], known: GuideZone | undefined): GuideZone {
  const { timezone } = source.content.page;
  if (timezone) return { name: timezone, from: 'user' };
  const stated = findStatedZone(source, rows);
  return stated ? { name: stated, from: 'page' } : (known ?? guessZone(source.content));
}
