import { hasOffers, type Kind, type Offer, type Row } from '../reader/kinds.ts';
import type { Programme } from '../values/programme.ts';
import { columns, localTime, money } from './output.ts';

export function stockText(availability: Offer['availability']): string {
  return availability?.replaceAll('_', ' ') ?? '';
}

function offerColumns(offers: Offer[]): string {
  return columns(
    ['Price', 'Stock', 'Seller', 'Name'],
    offers.map((offer) => [money(offer), stockText(offer.availability), offer.seller, offer.name]),
  );
}

function programmeColumns(programmes: Programme[], timeZone?: string): string {
  return columns(
    ['Start', 'Channel', 'Title', 'Episode'],
    programmes.map(({ start, channel, title, episode }) => [
      localTime(start, timeZone),
      channel,
      title,
      episode,
    ]),
  );
}

export function rowColumns(rows: Row[]): string {
  const headings = [...new Set(rows.flatMap((row) => Object.keys(row)))];
  return columns(
    headings,
    rows.map((row) => headings.map((heading) => row[heading])),
  );
}

export function recordColumns(
  { kind, records }: { kind: Kind; records: unknown[] },
  timeZone?: string,
): string {
  if (kind === 'guide') return programmeColumns(records as Programme[], timeZone);
  return hasOffers(kind) ? offerColumns(records as Offer[]) : rowColumns(records as Row[]);
}
