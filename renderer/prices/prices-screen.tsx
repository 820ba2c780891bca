import { Plus, SearchX, Tag } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button, LinkButton } from '../components/button.tsx';
import { EmptyState } from '../components/empty-state.tsx';
import { SearchField, Segmented } from '../components/fields.tsx';
import { useRemembered } from '../components/remembered.ts';
import { Screen } from '../components/screen.tsx';
import { ListingTable } from './listing-table.tsx';

const FILTERS = [
  { id: 'all', label: 'All' },
  { id: 'in_stock', label: 'In stock' },
  { id: 'dropped', label: 'Dropped' },
  { id: 'gone', label: 'No longer listed' },
] as const;

function NoPrices(): ReactNode {
  return (
    <EmptyState
      icon={Tag}
      title="No prices yet"
      action={
        <LinkButton to="/add" variant="primary" icon={Plus}>
          Add a page
        </LinkButton>
      }
    >
      Add a product page or a price list, and its prices appear here.
    </EmptyState>
  );
}

export function PricesScreen(): ReactNode {
  const [text, setText] = useRemembered('price search', '');
  const [filter, setFilter] = useRemembered<(typeof FILTERS)[number]['id']>('price filter', 'all');
  const showAll = (): void => {
    setText('');
    setFilter('all');
  };
  const noMatches = (
    <EmptyState icon={SearchX} title="No products match" action={<Button onPress={showAll}>Show all</Button>}>
      Try fewer words, or another filter.
    </EmptyState>
  );
  return (
    <Screen title="Prices">
      <div className="row">
        <SearchField label="Search products" value={text} onChange={setText} />
        <Segmented label="Show" options={FILTERS} value={filter} onChange={setFilter} />
      </div>
      <ListingTable
        filters={{ text, only: filter === 'all' ? undefined : filter }}
        empty={text || filter !== 'all' ? noMatches : <NoPrices />}
      />
    </Screen>
  );
}
