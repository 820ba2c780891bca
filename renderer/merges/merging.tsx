import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { Merge, Split, Undo2 } from 'lucide-react';
import { type ReactNode, useEffect } from 'react';
import { Link, useLocation } from 'wouter';
import { offerUndo, useAction } from '../api/action.ts';
import { api, unwrap, withId } from '../api/client.ts';
import type { Product } from '../api/queries.ts';
import { Button } from '../components/button.tsx';
import type { MenuAction } from '../components/menu.tsx';
import { Notice } from '../components/notice.tsx';
import { formatCount } from '../../src/text/format-number.ts';
import { ProductChooser } from '../products/product-chooser.tsx';

const EVIDENCE = { gtin: 'the same barcode', mpn: 'the same part number', name: 'a similar name' };
/** Only the newest merge or split offers its undo, since an older one's may no longer fit. */
const TOPIC = 'merge';

const routes = api.products[':id'];

async function merge(id: number, productIds: number[]): Promise<number[]> {
  return (await unwrap(routes.merge.$post({ ...withId(id), json: { productIds } }))).productIds;
}

function unmerge(id: number, productIds: number[]): Promise<unknown> {
  return unwrap(routes.unmerge.$post({ ...withId(id), json: { productIds } }));
}

async function mergeWithUndo({ id, name }: Product, productIds: number[]): Promise<void> {
  const merged = await merge(id, productIds);
  offerUndo(
    `Merged ${formatCount(merged.length, 'product')} into ${name}.`,
    () => unmerge(id, merged),
    TOPIC,
  );
}

/** The ways to take an offer out of its product: alone, or with all that it was merged in with. */
export function useSplitActions(product: Product, offer: Product['offers'][number]): MenuAction[] {
  const [, navigate] = useLocation();
  const { data: merged } = useQuery({
    queryKey: ['merged', product.id],
    queryFn: () => unwrap(routes.merged.$get(withId(product.id))),
    enabled: product.offers.length > 2,
  });
  const rejoin = async (otherId: number): Promise<void> => {
    await merge(product.id, [otherId]);
    await unwrap(routes.$patch({ ...withId(product.id), json: { name: product.name } }));
  };
  const split = useAction(async () => {
    const parted = await unwrap(routes.split.$post({ ...withId(product.id), json: { offerId: offer.id } }));
    const restId = parted.restId ?? product.id;
    // The first offer keeps the product's id, so when it is split off the screen follows the others to their new one.
    if (restId !== product.id) navigate(`/prices/${restId}`);
    const otherId = restId === product.id ? parted.productId : restId;
    offerUndo(`The offer from ${offer.vendor} is now a product of its own.`, () => rejoin(otherId), TOPIC);
  });
  const bringBack = useAction(async ({ id, name }: { id: number; name: string }) => {
    await unmerge(product.id, [id]);
    offerUndo(`${name} is a product of its own again.`, () => rejoin(id), TOPIC);
  });
  if (product.offers.length < 2) return [];
  const actions: MenuAction[] = [{ label: 'Split off', icon: Split, run: split.mutate }];
  const group = merged?.find(({ offerIds }) => offerIds.includes(offer.id));
  const count = product.offers.filter(({ id }) => group?.offerIds.includes(id)).length;
  if (!group || count < 2 || count === product.offers.length) return actions;
  const label = `Split off all ${count} merged shops`;
  return [...actions, { label, icon: Undo2, run: () => bringBack.mutate(group) }];
}

/** Leads from the address of a product that has been merged to that of the product that it is part of. */
export function useCurrentAddress(id: number, { data, isFetching }: UseQueryResult<Product>): void {
  const [, navigate] = useLocation();
  // An answer that is being fetched again may be from before the merge was undone.
  const currentId = isFetching ? id : (data?.id ?? id);
  useEffect(() => {
    if (currentId !== id) navigate(`/prices/${currentId}`, { replace: true });
  }, [currentId, id, navigate]);
}

/** Other products that seem to be this one, each a press away from joining its chart. */
export function MergeSuggestions({ product }: { product: Product }): ReactNode {
  const mergeIn = useAction((productIds: number[]) => mergeWithUndo(product, productIds));
  return product.suggestions.map(({ id, name, vendors, evidence }) => (
    <Notice
      key={id}
      tone="accent"
      icon={Merge}
      actions={
        <Button
          aria-label={`Merge with ${name} from ${vendors.join(', ')}`}
          onPress={() => mergeIn.mutate([id])}
        >
          Merge
        </Button>
      }
    >
      Is this the same product? <Link to={`/prices/${id}`}>{name}</Link> from {vendors.join(', ')} has{' '}
      {EVIDENCE[evidence]}.
    </Notice>
  ));
}

export function MergeDialog({ product, onClose }: { product: Product; onClose: () => void }): ReactNode {
  return (
    <ProductChooser
      title="Merge with other products"
      verb="Merge"
      description={`Their shops and history join the chart of ${product.name}.`}
      except={[product.id]}
      submit={(productIds) => mergeWithUndo(product, productIds)}
      onClose={onClose}
    />
  );
}
