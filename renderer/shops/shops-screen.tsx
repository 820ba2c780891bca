import { useQuery } from '@tanstack/react-query';
import { Pencil, Store } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { Shop } from '../../src/store/shops.ts';
import { hasEveryWord } from '../../src/text/word-filter.ts';
import { api, unwrap } from '../api/client.ts';
import { buttonColumn } from '../components/action-columns.tsx';
import { type Column, DataTable } from '../components/data-table.tsx';
import { EmptyState } from '../components/empty-state.tsx';
import { SearchField } from '../components/fields.tsx';
import { Loaded } from '../components/loaded.tsx';
import { Panel, Screen } from '../components/screen.tsx';
import { formatCount, formatMoney } from '../../src/text/format-number.ts';
import { formatShipping } from '../products/wording.ts';
import { adjustmentsOf } from './adjustments.ts';
import { TermsDialog } from './terms-dialog.tsx';

const MOST_WITHOUT_SEARCH = 12;

function Terms({ shop: { terms, statesShipping } }: { shop: Shop }): ReactNode {
  const { currency = null, shipping, freeFrom } = terms;
  const others = [freeFrom && `free from ${formatMoney(freeFrom, currency)}`, ...adjustmentsOf(terms)];
  return (
    <>
      {shipping === undefined && (
        <span className="muted">{statesShipping ? 'As its pages state' : 'Unknown'}</span>
      )}
      {shipping !== undefined && formatShipping(shipping, currency)}
      <div className="muted small">{others.filter(Boolean).join(', ')}</div>
    </>
  );
}

function ShopTable({ shops }: { shops: Shop[] }): ReactNode {
  const [text, setText] = useState('');
  const [edited, setEdited] = useState<string>();
  const columns: Column<Shop>[] = [
    {
      header: 'Shop',
      cell: ({ vendor, products }) => (
        <>
          <bdi className="truncate" title={vendor}>
            {vendor}
          </bdi>
          <span className="muted small">{formatCount(products, 'product')}</span>
        </>
      ),
    },
    { header: 'Shipping', cell: (shop) => <Terms shop={shop} /> },
    buttonColumn(
      Pencil,
      ({ vendor }) => `Shipping and tax at ${vendor}`,
      ({ vendor }) => setEdited(vendor),
    ),
  ];
  const rows = shops.filter(({ vendor }) => hasEveryWord(vendor, text));
  const search = shops.length > MOST_WITHOUT_SEARCH && (
    <SearchField label="Search shops" value={text} onChange={setText} />
  );
  return (
    <Panel title={formatCount(rows.length, 'shop')} actions={search} flush>
      <DataTable label="Shops" columns={columns} rows={rows} rowKey={({ vendor }) => vendor} />
      {edited !== undefined && <TermsDialog vendor={edited} onClose={() => setEdited(undefined)} />}
    </Panel>
  );
}

export function ShopsScreen(): ReactNode {
  const query = useQuery({ queryKey: ['shops'], queryFn: () => unwrap(api.shops.$get()) });
  return (
    <Screen
      title="Shops"
      subtitle="Give a shop its shipping, tax and your discount, to see what things cost delivered."
      parent={{ to: '/prices', label: 'Prices' }}
      narrow
    >
      <Loaded query={query}>
        {(shops) =>
          shops.length === 0 ? (
            <EmptyState icon={Store} title="No shops yet">
              Add a product page or a price list, and its shop appears here.
            </EmptyState>
          ) : (
            <ShopTable shops={shops} />
          )
        }
      </Loaded>
    </Screen>
  );
}
