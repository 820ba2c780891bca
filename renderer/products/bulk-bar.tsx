import { Boxes, ChartLine, Tag, Trash2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { MOST_COMPARED_PRODUCTS } from '../../src/limits.ts';
import { offerUndo, useAction } from '../api/action.ts';
import { api, unwrap } from '../api/client.ts';
import { AddToBuildDialog } from '../builds/add-to-build.tsx';
import { SelectionBar } from '../components/selection.tsx';
import { comparePath } from './compare-path.ts';
import { Button, LinkButton } from '../components/button.tsx';
import { ActionMenu } from '../components/menu.tsx';
import { showToast } from '../components/toast.tsx';
import { formatCount } from '../../src/text/format-number.ts';
import type { Selection } from './selection.tsx';
import { TagDialog } from './tags.tsx';

async function stopTracking(productIds: number[]): Promise<void> {
  const { sourceIds, stillTracked } = await unwrap(api.products.stop.$post({ json: { productIds } }));
  const staying = `${formatCount(stillTracked, 'product')} can only be stopped with the rest of a list, in Sources.`;
  if (sourceIds.length === 0) return showToast(staying);
  offerUndo(`Deleted ${formatCount(sourceIds.length, 'source')}. ${stillTracked > 0 ? staying : ''}`, () =>
    unwrap(api.products.resume.$post({ json: { sourceIds } })),
  );
}

/** What can be done with the selected products. */
export function BulkBar({ selection }: { selection: Selection }): ReactNode {
  const [dialog, setDialog] = useState<'tag' | 'untag' | 'build'>();
  const productIds = [...selection.ids];
  const close = (): void => setDialog(undefined);
  const clear = (): void => selection.set(new Set());
  const stop = useAction(() => stopTracking(productIds).then(clear));
  return (
    <SelectionBar label="Selected products" count={productIds.length} onClear={clear}>
      <Button icon={Tag} onPress={() => setDialog('tag')}>
        Tag
      </Button>
      <Button icon={Boxes} onPress={() => setDialog('build')}>
        Add to build
      </Button>
      {productIds.length > 1 && productIds.length <= MOST_COMPARED_PRODUCTS && (
        <LinkButton to={comparePath(productIds)} icon={ChartLine}>
          Compare
        </LinkButton>
      )}
      <ActionMenu
        label="More actions"
        actions={[
          { label: 'Remove tag…', icon: Tag, run: () => setDialog('untag') },
          { label: 'Stop tracking', icon: Trash2, run: stop.mutate },
        ]}
      />

      {dialog === 'build' && <AddToBuildDialog productIds={productIds} onClose={close} />}
      {dialog && dialog !== 'build' && <TagDialog change={dialog} productIds={productIds} onClose={close} />}
    </SelectionBar>
  );
}
