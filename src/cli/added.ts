// What `add` says of each page that it has tracked.
import { isGood } from '../store/check-status.ts';
import { counted, quoted, RECORD_NOUNS } from '../text/phrases.ts';
import type { AddResult } from '../tracker/sources/add-result.ts';
import type { TargetStatus } from '../tracker/sources/placing.ts';
import { money } from './output.ts';

type Added = AddResult & { id: number };
const MOST_NAMED = 12;
const MISMATCHES = { variant: 'another size, colour, edition or condition', product: 'another product' };

/** A page is tracked even if its first reading is held. */
export function isAdded(result: AddResult): result is Added {
  if (result.id === null) return false;
  return isGood(result.status) || !result.alreadyTracked || (result.target ?? result.joined) !== undefined;
}

function describeSource({
  id,
  title,
  kind,
  recordCount,
  status,
  reason,
  alreadyTracked,
  isBroughtBack,
}: Added): string[] {
  const verb = isBroughtBack
    ? 'Brought back, with its history,'
    : alreadyTracked
      ? 'Already tracking'
      : 'Tracking';
  const opening = `${verb} ${title} as source ${id}`;
  if (status === 'held') return [`${opening}. ${reason}`, `To look at it: tidemark repair ${id}`];
  return [`${opening}: ${counted(recordCount, RECORD_NOUNS[kind])}. ${reason ?? ''}`.trim()];
}

function describeVariants({ variant, otherVariants }: Added): string[] {
  if (!otherVariants) return [];
  const rest = otherVariants.length - MOST_NAMED;
  const others =
    otherVariants.slice(0, MOST_NAMED).map(quoted).join(', ') + (rest > 0 ? ` and ${rest} more` : '');
  const taken = variant
    ? `Took the variant ${quoted(variant)}. The page also has`
    : 'Took the price that the page shows. It has the variants';
  return [`${taken} ${others}. Choose with --variant, or take --all-variants.`];
}

function describeGuide({ id, guide, status }: Added): string[] {
  if (!guide || status === 'held') return [];
  if (guide.isForOneDay)
    return [`Its address is for one day. To keep a week ahead: tidemark edit ${id} --days 7`];
  const { channels, days } = guide;
  const rest = channels.length - MOST_NAMED;
  const named = channels.slice(0, MOST_NAMED).join(', ') + (rest > 0 ? ` and ${rest} more` : '');
  return [
    `It fetches ${counted(days, 'day')}${named && ` of ${named}`}.`,
    ...(named ? [`To see all the site’s channels: tidemark guide offer ${id}`] : []),
  ];
}

function describeProduct({ productId, joined, mismatch, sameBarcode }: Added): string[] {
  if (sameBarcode) {
    const { id, name } = sameBarcode;
    return [
      `It has the barcode of product ${id}, ${name}. To make them one: tidemark merge ${id} ${productId}`,
    ];
  }
  if (!joined) return [];
  const doubt = mismatch && `It may be ${MISMATCHES[mismatch]}. To undo it: tidemark unmerge ${joined.id}`;
  return [`It joined product ${joined.id}, ${joined.name}.`, ...(doubt ? [doubt] : [])];
}

function describeTarget({ amount, currency, price, isMet }: TargetStatus): string {
  const target = `The target of ${money({ amount, currency })}`;
  if (price === null) return `${target} is set; there is no price to hold against it yet.`;
  return `${target} is ${isMet ? 'met already' : 'not met yet'}: the best price is ${money({ amount: price, currency })}.`;
}

/** `isVariantNamed`: the user has chosen, and need not hear of the other variants. */
export function describeAdded(result: Added, isVariantNamed: boolean): string[] {
  return [
    ...describeSource(result),
    ...(isVariantNamed ? [] : describeVariants(result)),
    ...describeGuide(result),
    ...describeProduct(result),
    ...(result.target ? [describeTarget(result.target)] : []),
  ];
}
