import { type ReactNode, useState } from 'react';
import type { ProductSearch, ShopMatch, ShopMiss } from '../../src/tracker/elsewhere/results.ts';
import type { AddResult } from '../../src/tracker/sources/add-result.ts';
import { offerUndo, useChange } from '../api/action.ts';
import { api, unwrap } from '../api/client.ts';
import { Badge } from '../components/badge.tsx';
import { Button } from '../components/button.tsx';
import { ExternalLink } from '../components/external-link.tsx';
import { Failure } from '../components/failure.tsx';
import { Checkbox } from '../components/fields.tsx';
import { Notice } from '../components/notice.tsx';
import { showToast } from '../components/toast.tsx';
import { formatCount } from '../../src/text/format-number.ts';
import { formatPrice } from '../products/wording.ts';
import { deleteSource } from '../sources/requests.ts';
import './elsewhere.css';

const EVIDENCE = { gtin: 'Same barcode', mpn: 'Same part number', name: 'Similar name' };
const CONDITIONS = { used: 'Used', refurbished: 'Refurbished' };

interface MatchRowProps {
  match: ShopMatch;
  isTicked: boolean;
  /** Null once it is tracked, or else why that failed. */
  fault: string | null | undefined;
  onTick: (isTicked: boolean) => void;
}

function MatchRow({ match, isTicked, fault, onTick }: MatchRowProps): ReactNode {
  const { vendor, name, url, condition } = match;
  return (
    <li>
      {fault === null ? (
        <span>{vendor}</span>
      ) : (
        <Checkbox isSelected={isTicked} onChange={onTick}>
          <bdi>{vendor}</bdi>
        </Checkbox>
      )}
      <div className="found-text">
        <ExternalLink href={url}>
          <bdi>{name}</bdi>
        </ExternalLink>
        <div className="row">
          <Badge tone={match.isSure ? 'good' : 'warning'}>{EVIDENCE[match.evidence]}</Badge>
          {condition && condition !== 'new' && <Badge tone="warning">{CONDITIONS[condition]}</Badge>}
          {match.availability === 'out_of_stock' && <Badge>Sold out</Badge>}
          {!match.isPriceSure && <Badge tone="warning">Price to be confirmed</Badge>}
          {fault === null && <Badge tone="accent">Tracked</Badge>}
          {!match.isSure && fault !== null && <span className="muted small">Look before you tick it.</span>}
        </div>
        {fault && <Notice tone="danger">{fault}</Notice>}
      </div>
      <strong className="numeric">{formatPrice(match)}</strong>
    </li>
  );
}

function MissRow({ miss: { vendor, reason, url } }: { miss: ShopMiss }): ReactNode {
  return (
    <li className="muted">
      <bdi>{vendor}</bdi>
      <div className="found-text">
        {reason}{' '}
        {url && (
          <ExternalLink href={url}>
            Look yourself<span className="visually-hidden"> at {vendor}</span>
          </ExternalLink>
        )}
      </div>
    </li>
  );
}

function announce(results: AddResult[]): void {
  const held = results.filter(({ status }) => status === 'held').length;
  const note = held > 0 ? ` Under Sources, confirm ${formatCount(held, 'price')}.` : '';
  const text = `Now tracking ${formatCount(results.length, 'more page')}.${note}`;
  // A page that was tracked before has a history, and is taken out again by a split.
  if (results.some((result) => result.id !== null && result.alreadyTracked)) return showToast(text);
  offerUndo(text, () => Promise.all(results.map(({ id }) => deleteSource(id!))));
}

/** What each shop gave for each product. The sure matches start ticked. */
export function MatchChooser({
  products,
  onClose,
}: {
  products: ProductSearch[];
  onClose: () => void;
}): ReactNode {
  const all = products.flatMap(({ matches }) => matches);
  const [ticked, setTicked] = useState(() => all.filter(({ isSure }) => isSure));
  const [faults, setFaults] = useState(new Map<ShopMatch, string | null>());
  const track = useChange(async () => {
    const results = await unwrap(api.elsewhere.track.$post({ json: { matches: ticked } }));
    const failed = ticked.filter((_, index) => results[index]!.id === null);
    if (failed.length === 0) {
      announce(results);
      return onClose();
    }
    const outcomes = results.map(
      ({ id, reason }, index) => [ticked[index]!, id === null ? reason! : null] as const,
    );
    setFaults(new Map([...faults, ...outcomes]));
    setTicked(failed);
  });
  const searched = products.filter(({ matches, misses }) => matches.length + misses.length > 0);
  const tick = (match: ShopMatch, isTicked: boolean): void =>
    setTicked(all.filter((each) => (each === match ? isTicked : ticked.includes(each))));

  return (
    <>
      {searched.length === 0 && (
        <Notice tone="neutral" title="There is no other shop to search">
          Tidemark searches the shops at which you track something. Add any one page of another shop, and it
          is searched too.
        </Notice>
      )}
      {searched.map(({ productId, name, matches, misses }) => (
        <section key={productId} className="found" aria-label={name}>
          <h3 dir="auto">{name}</h3>
          <ul>
            {matches.map((match) => (
              <MatchRow
                key={match.vendor}
                match={match}
                isTicked={ticked.includes(match)}
                fault={faults.get(match)}
                onTick={(isTicked) => tick(match, isTicked)}
              />
            ))}
            {misses.map((miss) => (
              <MissRow key={miss.vendor} miss={miss} />
            ))}
          </ul>
        </section>
      ))}
      {track.error && <Failure error={track.error} />}
      <div className="row end found-actions">
        <Button onPress={onClose}>Close</Button>
        {all.length > 0 && (
          <Button
            variant="primary"
            isDisabled={ticked.length === 0}
            isPending={track.isPending}
            onPress={() => track.mutate()}
          >
            Track {formatCount(ticked.length, 'page')}
          </Button>
        )}
      </div>
    </>
  );
}
