import { type Day, DAYS_IN_WEEK } from '../../../values/day.ts';
import { parseDatedAddress } from './dated-address.ts';
import type { Calendar, DayLinks } from './days.ts';
import { fillTemplate } from './template.ts';

const ORDERS = ['Y M D', 'D M Y', 'M D Y', 'D M', 'M D'];
/** The ways to write a date in an address, the fuller first. */
const FORMATS = ['YYYY', 'YY'].flatMap((year) =>
  ORDERS.filter((order) => year === 'YY' || order.includes('Y')).flatMap((order) =>
    ['-', '/', '.', '_', '%2F', ''].flatMap((gap) =>
      ['MM DD', 'M D', 'mmmm D', 'mmmm DD', 'mmm D', 'mmm DD']
        .filter((widths) => gap !== '' || widths === 'MM DD')
        .map((widths) => {
          const [M, D] = widths.split(' ');
          return order.replace(/[YMD]/g, (letter) => ({ Y: year, M, D })[letter]!).replaceAll(' ', gap);
        }),
    ),
  ),
);

/**
 * Makes a function that replaces an address's date with a placeholder. The page's links to other days show how the
 * site writes dates, which one address alone may leave open, as on 1 January. An address stays as it is if they
 * show that more than the date changes from day to day.
 */
export function makeDateTemplater(
  { own, links }: DayLinks,
  { today, zone }: Calendar,
): (address: string) => string {
  const byFormat = (address: string, day: Day, format: string): string | undefined => {
    const placeholder = format === 'YYYY-MM-DD' ? '{date}' : `{date:${format}}`;
    const written = fillTemplate(placeholder, { day, today, zone, values: new Map() });
    if (!address.includes(written)) return undefined;
    const template = address.replace(
      new RegExp(String.raw`(?<![\d.:])${RegExp.escape(written)}(?!\d)`),
      placeholder,
    );
    return template === address ? undefined : template;
  };
  const countAlike = (templates: (string | undefined)[]): number =>
    Math.max(
      0,
      ...Map.groupBy(templates.filter(Boolean), (each) => each)
        .values()
        .map(({ length }) => length),
    );
  const near = [...links].filter(([day]) => Math.abs(day - today) <= DAYS_IN_WEEK);
  const counts = FORMATS.map((format) =>
    countAlike(near.map(([day, { url }]) => byFormat(url, day, format))),
  );
  const most = Math.max(...counts);
  const format = most > 1 ? FORMATS[counts.indexOf(most)] : undefined;
  const guessed = [...links.values()].flatMap(
    ({ url }) => parseDatedAddress(url, today, zone)?.template ?? [],
  );
  const isOpaque = !format && guessed.length > 1 && countAlike(guessed) === 1;
  return (address) => {
    if (isOpaque) return address;
    const known = format && (byFormat(address, own ?? today, format) ?? byFormat(address, today, format));
    return known || (parseDatedAddress(address, today, zone)?.template ?? address);
  };
}
