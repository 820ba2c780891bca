import { Plus } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { Product } from '../../../src/store/products.ts';
import { Button } from '../../components/button.tsx';
import { Dialog } from '../../components/dialog.tsx';
import { Notice } from '../../components/notice.tsx';
import { AddressForm } from './address-form.tsx';
import { addressesIn } from './addresses.ts';
import { AddressPreview } from './address-preview.tsx';
import { forgetPreviews } from './preview.ts';
import { announce, isTracked } from './tracked.ts';

function AnotherShopDialog({ product, onClose }: { product: Product; onClose: () => void }): ReactNode {
  const [{ text, attempt }, setAsked] = useState({ text: '', attempt: 0 });
  const [url, another] = addressesIn(text);
  const look = (typed: string): void => {
    forgetPreviews();
    setAsked({ text: typed, attempt: attempt + 1 });
  };
  return (
    <Dialog title="Add another shop" wide={url !== undefined} onClose={onClose}>
      <p className="muted">
        Paste the address of <bdi>{product.name}</bdi> at another shop.
      </p>
      <AddressForm key={text} initial={text} onSubmit={look} />
      {another && <Notice tone="danger">Paste one address at a time.</Notice>}
      {url && !another && (
        <AddressPreview
          key={attempt}
          url={url}
          joining={product}
          onTracked={(results) => {
            results.filter(isTracked).forEach(announce);
            onClose();
          }}
        />
      )}
    </Dialog>
  );
}

export function AddAnotherShop({ product }: { product: Product }): ReactNode {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button icon={Plus} onPress={() => setOpen(true)}>
        Add another shop
      </Button>
      {isOpen && <AnotherShopDialog product={product} onClose={() => setOpen(false)} />}
    </>
  );
}
