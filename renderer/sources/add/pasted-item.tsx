import type { UseQueryResult } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { shortAddress } from '../../../src/text/format-address.ts';
import type { Preview } from '../../../src/tracker/sources/preview.ts';
import { Badge } from '../../components/badge.tsx';
import { Button } from '../../components/button.tsx';
import { Item } from '../../components/item-list.tsx';
import { formatPrice } from '../../products/wording.ts';
import { formatRecords, KIND_LABELS } from '../wording.ts';
import { isInDoubt, type Related } from './pasted.ts';
import { canTrack } from './preview.ts';
import { SameBarcode, TargetField, WhichOne } from './product-choices.tsx';
import { namedVariants, type TrackChoices } from './track-choices.ts';

function summaryOf({ reading, recordCount, product }: Preview, choices: TrackChoices): ReactNode {
  if (reading.kind !== 'price')
    return `${KIND_LABELS[reading.kind]} with ${formatRecords(recordCount, reading.kind)}`;
  const { name, amount = null, currency = null } = reading.records[0] ?? {};
  const [hint, another] = namedVariants(product, choices) ?? [];
  const variant = product?.variants.find((each) => each.hint === hint);
  if (variant) return <bdi>{another ? `${variant.name}, and more` : variant.name}</bdi>;
  return (
    <>
      <bdi>{name}</bdi>
      {name && ' · '}
      {formatPrice({ amount, currency })}
    </>
  );
}

interface PastedItemProps {
  url: string;
  query: UseQueryResult<Preview>;
  /** Absent until something is found on it. */
  page: Related | undefined;
  failure: Error | undefined;
  onChange: (choices: TrackChoices) => void;
  onOpen: () => void;
}

export function PastedItem({
  url,
  query: { data: preview, error, isFetching },
  page,
  failure,
  onChange,
  onOpen,
}: PastedItemProps): ReactNode {
  const unread = isFetching ? 'Reading the page…' : 'Not read yet';
  const problem =
    (failure ?? error)?.message ?? (preview && !canTrack(preview) ? preview.reading.reason : undefined);
  const choosing = page?.preview.product && {
    product: page.preview.product,
    choices: page.choices,
    onChange,
  };
  const actions = (
    <>
      {problem && <Badge tone="danger">Not tracked</Badge>}
      {page && isInDoubt(page) && <Badge tone="warning">Unsure</Badge>}
      {choosing && (
        <div className="pasted-target">
          <TargetField {...choosing} isCompact />
        </div>
      )}
      {preview && <Button onPress={onOpen}>Preview</Button>}
    </>
  );
  return (
    <Item actions={actions}>
      <bdi>{problem ?? (page ? summaryOf(page.preview, page.choices) : unread)}</bdi>
      <span className="truncate muted small">{shortAddress(url)}</span>
      {choosing && <WhichOne {...choosing} />}
      {page && <SameBarcode alike={page.alike} choices={page.choices} onChange={onChange} />}
    </Item>
  );
}
