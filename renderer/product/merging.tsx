import { Merge } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { Link } from 'wouter';
import { useAction } from '../api/action.ts';
import { api, unwrap, withId } from '../api/client.ts';
import type { Product } from '../api/queries.ts';
import { Button } from '../components/button.tsx';
import { Checkbox, SearchField } from '../components/fields.tsx';
import { FormDialog } from '../components/form-dialog.tsx';
import { Notice } from '../components/notice.tsx';
import { showToast } from '../components/toast.tsx';
import { useListings } from '../prices/listings.ts';

const EVIDENCE = { gtin: 'the same barcode', mpn: 'the same part number', name: 'a similar name' };
const MOST_CHOICES = 30;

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
  const [text, setText] = useState('');
  const [chosen, setChosen] = useState<number[]>([]);
  const others = useListings({ text, limit: MOST_CHOICES }).data?.rows.filter(({ id }) => id !== product.id);
  return (
    <FormDialog
      title="Merge with other products"
      submitLabel={chosen.length > 1 ? `Merge ${chosen.length}` : 'Merge'}
      isDisabled={chosen.length === 0}
      submit={() => merge(product.id, chosen)}
      onClose={onClose}
    >
      <p className="muted">Their vendors and history join the chart of {product.name}.</p>
      <div className="row">
        <SearchField label="Search products" value={text} onChange={setText} />
      </div>
      <div className="merge-choices">
        {others?.length === 0 && <p className="muted">No other product matches. Try fewer words.</p>}
        {others?.map(({ id, name, vendor }) => (
          <Checkbox
            key={id}
            isSelected={chosen.includes(id)}
            onChange={(isChosen) =>
              setChosen(isChosen ? [...chosen, id] : chosen.filter((other) => other !== id))
            }
          >
            <span>
              <bdi>{name}</bdi> <span className="muted">· {vendor}</span>
            </span>
          </Checkbox>
        ))}
      </div>
    </FormDialog>
  );
}
