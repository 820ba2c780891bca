import { formatPrice, STOCK_LABELS } from '../../renderer/products/wording.ts';
import { formatDateTime } from '../../src/text/format-time.ts';
import { formatRecords, KIND_LABELS } from '../../renderer/sources/wording.ts';
import { UNSURE } from '../../src/reader/outcome.ts';
import type { Reading } from '../../src/reader/reading.ts';
import type { PageChoices } from '../../src/tracker/extension/input.ts';
import type { Preview } from '../../src/tracker/sources/preview.ts';
import { type Client, unwrap } from '../client.ts';
import { button, type ElementChild, element, heading, labelled, muted, note, show } from './elements.ts';

const SHOWN_RECORDS = 6;

function linesOf(reading: Reading): [name: string, value: string][] {
  if (reading.kind === 'price' || reading.kind === 'list')
    return reading.records.map((offer) => [offer.name ?? '', formatPrice(offer)]);
  if (reading.kind === 'guide')
    return reading.records.map(({ title, start }) => [title, formatDateTime(start)]);
  if (reading.kind === 'value')
    return Object.entries(reading.records[0] ?? {}).map(([name, value]) => [name, `${value}`]);
  return reading.records.map((row) => [Object.values(row).join(' · '), '']);
}

function previewSummary({ reading, recordCount }: Preview): ElementChild[] {
  if (reading.kind === 'price') {
    const offer = reading.records[0]!;
    const stock =
      offer.availability && element('span', { className: 'muted' }, STOCK_LABELS[offer.availability]);
    return [
      heading(offer.name ?? reading.title ?? KIND_LABELS.price),
      element('p', { className: 'row' }, element('span', { className: 'figure' }, formatPrice(offer)), stock),
    ];
  }
  const line = ([name, value]: [string, string]): ElementChild =>
    element(
      'li',
      { className: 'spread' },
      element('span', { className: 'truncate', dir: 'auto' }, name),
      element('span', { className: 'numeric' }, value),
    );
  return [
    heading(reading.title ?? KIND_LABELS[reading.kind]),
    muted(`${KIND_LABELS[reading.kind]}: ${formatRecords(recordCount, reading.kind)}`),
    element('ul', {}, ...linesOf(reading).slice(0, SHOWN_RECORDS).map(line)),
  ];
}

function variantMenu(
  { product }: Preview,
  chosen: string | undefined,
  choose: (hint?: string) => void,
): ElementChild {
  if (!product?.variants.length) return undefined;
  const { variants, currency, suggested } = product;
  const options = variants.map(
    ({ hint, label, amount }) => new Option(`${label}: ${formatPrice({ amount, currency })}`, hint),
  );
  const menu = element(
    'select',
    { className: 'input', onchange: () => choose(menu.value || undefined) },
    suggested === undefined && new Option('The one that the page shows', ''),
    ...options,
  );
  menu.value = chosen ?? '';
  return labelled('Variant', menu);
}

/** Shows what Tidemark reads in the page, and offers to track just that. */
export async function showPreview(
  client: Client,
  { page }: PageChoices,
  onTracked: (url: string) => Promise<void>,
): Promise<void> {
  const look = (variant?: string): Promise<Preview> =>
    unwrap(client.preview.$post({ json: { page, variant } })) as Promise<Preview>;
  const whole = await look();

  async function showVariant(variant: string | undefined): Promise<void> {
    const preview = variant === undefined ? whole : await look(variant);
    const { reading, recordCount, isEmptySearch } = preview;
    if (recordCount === 0 && !isEmptySearch)
      return show(heading('Nothing to track here'), muted(reading.reason));
    const isUnsure = recordCount > 0 && (reading.confidence ?? 0) < UNSURE;
    const track = button('Track', 'primary', async () => {
      const json = { page, variant, kind: reading.kind, isConfirmed: isUnsure };
      // Tidemark first tries the page itself, which may take a browser of its own.
      track.textContent = 'Tracking…';
      const added = await unwrap(client.track.$post({ json })).finally(() => (track.textContent = 'Track'));
      if (added.id === null) throw new Error(added.reason);
      await onTracked(added.url);
    });
    const choose = (hint?: string): void => {
      track.disabled = true;
      showVariant(hint).catch(({ message }: Error) => show(note('danger', undefined, message)));
    };
    show(
      ...previewSummary(preview),
      variantMenu(whole, variant, choose),
      isUnsure && note('warning', 'Tidemark is unsure', 'Track it only if this is what the page says.'),
      track,
    );
  }
  await showVariant(whole.product?.suggested);
}
