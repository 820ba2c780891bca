import { Boxes } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { formatCount } from '../../src/text/format-number.ts';
import type { AddResult } from '../../src/tracker/sources/add-result.ts';
import { Button } from '../components/button.tsx';
import { Notice } from '../components/notice.tsx';
import { isTracked } from '../sources/add/tracked.ts';
import { AddToBuildDialog } from './add-to-build.tsx';

/** Several products that were added together are often the parts of something. */
export function BuildSuggestion({ results }: { results: AddResult[] }): ReactNode {
  const [isOpen, setOpen] = useState(false);
  // A product is not there to be a part until it has a price.
  const priced = results.filter(isTracked).filter(({ status }) => status !== 'held');
  const productIds = [...new Set(priced.flatMap(({ productId }) => productId ?? []))];
  if (productIds.length < 2) return null;
  return (
    <>
      <Notice
        tone="accent"
        icon={Boxes}
        actions={<Button onPress={() => setOpen(true)}>Add to a build…</Button>}
      >
        Buying these {formatCount(productIds.length, 'product')} together? A build adds them up, and finds the
        cheapest way to order them.
      </Notice>
      {isOpen && <AddToBuildDialog productIds={productIds} onClose={() => setOpen(false)} />}
    </>
  );
}
