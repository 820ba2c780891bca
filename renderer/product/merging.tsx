import { Merge } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { useAction } from '../api/action.ts';
import { api, unwrap, withId } from '../api/client.ts';
import type { Product } from '../api/queries.ts';
import { Button } from '../components/button.tsx';
import { Notice } from '../components/notice.tsx';
import { showToast } from '../components/toast.tsx';
import { ProductChooser } from '../prices/product-chooser.tsx';

const EVIDENCE = { gtin: 'the same barcode', mpn: 'the same part number', name: 'a similar name' };

async function merge(intoId: number, productIds: number[]): Promise<void> {
  await unwrap(api.products[':id'].merge.$post({ ...withId(intoId), json: { productIds } }));
  showToast('Merged. To take a vendor out again, choose Split off in its row.');
}

/** Other products that seem to be this one, each a press away from joining its chart. */
export function MergeSuggestions({ product }: { product: Product }): ReactNode {
  const mergeOne = useAction((id: number) => merge(product.id, [id]));
  return product.suggestions.map(({ id, name, vendors, evidence }) => (
    <Notice
      key={id}
      tone="accent"
      icon={Merge}
      actions={
        <Button
          aria-label={`Merge with ${name} from ${vendors.join(', ')}`}
          onPress={() => mergeOne.mutate(id)}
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
      description={`Their vendors and history join the chart of ${product.name}.`}
      except={[product.id]}
      submit={(productIds) => merge(product.id, productIds)}
      onClose={onClose}
    />
  );
}
