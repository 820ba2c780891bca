import { TidemarkError } from '../../error.ts';
import { openContent } from '../../reader/page/open.ts';
import { LEARNED_INSTEAD } from '../../transfer/watches/watch.ts';
import type { Content } from '../../reader/page/content.ts';
import type { FieldHint } from '../../reader/hints/hints.ts';
import { resolveHint, whyNoMatch } from '../../reader/hints/resolve.ts';
import { offerOf, type Reading } from '../../reader/reading.ts';
import { findAmounts } from '../../values/money.ts';
import type { Context } from '../runtime/context.ts';
import { previewFirstPage } from '../sources/preview.ts';
import type { SourceInput } from '../sources/input.ts';

/** More text than this is a part of the page. */
const LONGEST_VALUE = 200;
const LONGEST_PRICE = 40;

/** The field that a filter selects, or else why it is of no use. */
function fieldOf(
  content: Content,
  filter: FieldHint,
  reading: Reading,
): 'amount' | 'value' | { why: string } {
  const texts = new Set(
    resolveHint(content, filter)
      .map(({ text }) => text)
      .filter(Boolean),
  );
  const [text] = texts;
  if (text === undefined) return { why: whyNoMatch(content, filter) };
  const amounts = findAmounts(text.slice(0, LONGEST_VALUE));
  const prices = amounts.filter(({ mark }) => mark);
  const isShopPart = prices.length > 1 || (prices.length === 1 && text.length > LONGEST_PRICE);
  if (texts.size > 1 || text.length > LONGEST_VALUE || isShopPart)
    return { why: 'it selects more than one value' };
  const learned = offerOf(reading)?.amount;
  return prices.length === 1 || (amounts.length === 1 && amounts[0]!.amount === learned) ? 'amount' : 'value';
}

/** Other trackers only compare text, so it takes the page to tell what a filter is for. */
export async function withFilter(
  context: Context,
  input: SourceInput,
  filter: FieldHint,
): Promise<{ input: SourceInput; note?: string }> {
  const { page, reading } = await previewFirstPage(context, input);
  try {
    const field = fieldOf(openContent(page), filter, reading);
    if (typeof field !== 'string')
      return { input, note: `Its filter is not used, as ${field.why}, ${LEARNED_INSTEAD}.` };
    return {
      input: {
        ...input,
        kind: field === 'amount' ? 'price' : 'value',
        hints: { fields: { [field]: filter } },
      },
    };
  } catch (error) {
    if (!(error instanceof TidemarkError)) throw error;
    return { input, note: `${error.message.slice(0, -1)}, ${LEARNED_INSTEAD}.` };
  }
}
