import { spansAt } from '../../reader/page/data/json-tokens.ts';
import type { Findings, Place } from '../../reader/outcome.ts';
import type { Offer } from '../../reader/kinds.ts';
import { clip, fold } from '../../text/tidy.ts';
import type { ListReading } from './candidates.ts';
import { looksLikeMoney } from './fields/price.ts';
import { twinsAmong } from './fields/twins.ts';
import type { Entry } from './offers.ts';
import { nextUrlOf } from './paging.ts';
import type { ListNorm, ListRecipe, RememberedItem } from './recipe.ts';
import type { Reader } from './sources/reader.ts';
import { subjectOf } from './subject.ts';
import { commonest } from '../../reader/statistics.ts';
import { spread } from './tally.ts';

const MOST_PLACED = 100;
const MOST_REMEMBERED = 32;
const MOST_OTHER_AMOUNTS = 4;
const REMEMBERED_LENGTH = 80;
/** A line or a feed's title may hold the price, which changes, and the dots that lead up to it. */
const AMOUNT = /[ .]*(?:\p{Sc} ?\d[\d.,]*|\d[\d.,]* ?\p{Sc}) */gu;

/** A title in the form in which it is remembered and recognised. */
export function rememberedTitle(text: string): string {
  return clip(
    fold(
      text
        .slice(0, 2 * REMEMBERED_LENGTH)
        .replace(AMOUNT, ' ')
        .trim(),
    ),
    REMEMBERED_LENGTH,
  );
}

function remember({ title, item, price }: Entry): RememberedItem[] {
  if (!price) return [];
  const others = new Set(item.prices.filter(looksLikeMoney).map(({ amount }) => amount));
  others.delete(price.amount);
  const remembered = { title: rememberedTitle(title.text), amount: price.amount };
  return [others.size > 0 ? { ...remembered, others: [...others].slice(0, MOST_OTHER_AMOUNTS) } : remembered];
}

/** Items from all over the list, and one of each way in which it shows prices. Each has a title of its own. */
function sampleOf(priced: Entry[]): RememberedItem[] {
  const byTitle = [...Map.groupBy(priced, ({ title }) => rememberedTitle(title.text)).values()];
  const distinct = byTitle.filter(({ length }) => length === 1).flat();
  const byPattern = Map.groupBy(distinct, ({ item }) => item.prices.map(({ slot }) => slot).join());
  const examples = [...byPattern.values()]
    .flatMap((alike) => alike.slice(0, 1))
    .slice(0, MOST_REMEMBERED / 2);
  return [...new Set([...examples, ...spread(distinct, MOST_REMEMBERED - examples.length)])].flatMap(
    remember,
  );
}

function normOf({ listing, entries }: ListReading, { content }: Reader): ListNorm {
  const priced = entries.filter(({ price }) => price);
  const twins = twinsAmong(entries.map(({ offer }) => offer));
  return {
    url: content.page.url,
    subject: subjectOf(content),
    count: entries.length,
    priced: priced.length,
    currency: commonest(priced.map(({ offer }) => offer.currency)) ?? null,
    ...(listing.columns && { columns: listing.columns }),
    sample: sampleOf(priced),
    ...(twins.length > 0 && { twins }),
  };
}

/** Where the first entries' names and amounts stand in the page. */
function placesOf({ entries, fields }: ListReading, { content }: Reader): Place[] {
  const values = entries
    .slice(0, MOST_PLACED)
    .flatMap(({ item, title, price }) => [
      { field: fields.name.length > 0 ? 'name' : 'seller', item, value: title },
      ...(price ? [{ field: 'amount', item, value: price }] : []),
    ]);
  const paths =
    content.format === 'json'
      ? values.map(({ item, value }) => [...(item.path?.() ?? []), ...(value.keys ?? [])])
      : [];
  const spans = paths.length > 0 ? spansAt(content.text, paths) : values.map(({ value }) => value.span);
  return values.flatMap(({ field }, position) => (spans[position] ? [{ field, ...spans[position] }] : []));
}

/** A reading as the library gives it out, with the recipe that reads the list next time. */
export function findingsOf(
  reading: ListReading,
  reader: Reader,
  confidence: number,
): Findings<Offer, ListRecipe> {
  const nextUrl = nextUrlOf(reader);
  return {
    records: reading.entries.map(({ offer }) => offer),
    recipe: {
      kind: 'list',
      source: reading.listing.source,
      fields: reading.fields,
      normal: normOf(reading, reader),
    },
    confidence: Math.round(confidence * 100) / 100,
    places: placesOf(reading, reader),
    ...(nextUrl && { nextUrl }),
  };
}
