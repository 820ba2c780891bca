import { Boxes, Plus, SearchX, Store, Tag } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useStatus } from '../api/status.ts';
import { Button, LinkButton } from '../components/button.tsx';
import { EmptyState } from '../components/empty-state.tsx';
import { SearchField, Segmented, Select } from '../components/fields.tsx';
import { useRemembered } from '../components/remembered.ts';
import { Screen } from '../components/screen.tsx';
import { BasisChoice } from './basis-choice.tsx';
import { ListsPanel } from '../lists/lists-panel.tsx';
import { BulkBar } from './bulk-bar.tsx';
import { ListingTable } from './listing-table.tsx';
import { useTags } from './tags.tsx';

const FILTERS = [
  { id: 'all', label: 'All' },
  { id: 'in_stock', label: 'In stock' },
  { id: 'dropped', label: 'Dropped' },
  { id: 'gone', label: 'No longer listed' },
] as const;
/** A tag cannot be a space, so this id is free. */
const ANY_TAG = { id: ' ', label: 'Any tag' };

function NoPrices(): ReactNode {
  return (
    <EmptyState
      icon={Tag}
      title="No products yet"
      action={
        <LinkButton to="/add" variant="primary" icon={Plus}>
          Add a page
        </LinkButton>
      }
    >
      Add a product page, and it appears here. So does an item of a list that you tag, merge, put in a build
      or give a rule.
    </EmptyState>
  );
}

export function PricesScreen(): ReactNode {
  const [text, setText] = useRemembered('price search', '');
  const [filter, setFilter] = useRemembered<(typeof FILTERS)[number]['id']>('price filter', 'all');
  const [chosenTag, setTag] = useRemembered('price tag', ANY_TAG.id);
  const tags = useTags().map(({ tag }) => ({ id: tag, label: tag }));
  const tag = tags.find(({ id }) => id === chosenTag)?.id;
  const [ids, set] = useState<ReadonlySet<number>>(new Set());
  const showAll = (): void => {
    setTag(ANY_TAG.id);
    setText('');
    setFilter('all');
  };
  const noMatches = (
    <EmptyState icon={SearchX} title="No products match" action={<Button onPress={showAll}>Show all</Button>}>
      Try fewer words, or another filter.
    </EmptyState>
  );
  const { sources } = useStatus();
  if (sources.all === 0)
    return (
      <Screen title="Prices">
        <NoPrices />
      </Screen>
    );
  return (
    <Screen
      title="Prices"
      actions={
        <>
          <BasisChoice />
          <LinkButton to="/prices/shops" icon={Store}>
            Shops
          </LinkButton>
          <LinkButton to="/prices/builds" icon={Boxes}>
            Builds
          </LinkButton>
        </>
      }
    >
      <div className="row">
        <SearchField label="Search products" value={text} onChange={setText} />
        <Segmented label="Show" options={FILTERS} value={filter} onChange={setFilter} />
        {tags.length > 0 && (
          <div className="tag-filter">
            <Select
              label="Tag"
              hideLabel
              options={[ANY_TAG, ...tags]}
              value={tag ?? ANY_TAG.id}
              onChange={setTag}
            />
          </div>
        )}
      </div>
      {filter === 'all' && !tag && <ListsPanel text={text} />}
      <ListingTable
        filters={{
          text,
          tag,
          chosen: text.trim() ? 'first' : 'only',
          only: filter === 'all' ? undefined : filter,
        }}
        selection={{ ids, set }}
        empty={text || tag || filter !== 'all' ? noMatches : <NoPrices />}
      />
      {ids.size > 0 && <BulkBar selection={{ ids, set }} />}
    </Screen>
  );
}
