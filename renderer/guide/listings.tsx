import { BookmarkPlus, ListFilter } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useNow } from '../api/status.ts';
import { Button } from '../components/button.tsx';
import { SearchField, Select } from '../components/fields.tsx';
import { type GuideOverview, type Programme, type GuideQuery, shownChannels } from './data.ts';
import { dayName } from './days.ts';
import { SaveSearchDialog } from './dialogs/save-search-dialog.tsx';
import { GuideGrid } from './grid/grid.tsx';
import { type GridNavigation, useGridNavigation } from './grid/navigation.ts';
import { filterCount, SearchFilters } from './search/filters.tsx';
import { Results } from './search/results.tsx';
import { NO_QUERY } from './view-state.ts';

/** "Titles only" narrows nothing without a text. */
export function isSearch(query: GuideQuery): boolean {
  return query.text.trim() !== '' || filterCount({ ...query, titlesOnly: undefined }) > 0;
}

interface ListingsViewProps {
  overview: GuideOverview;
  query: GuideQuery;
  onQuery: (query: GuideQuery) => void;
  onOpen: (programme: Programme) => void;
}

function DayControls({ days, day, goToDay, goToNow }: GridNavigation): ReactNode {
  const now = useNow();
  const options = days.map((each) => ({ id: String(each), label: dayName(each, now) }));
  return (
    <div className="row push guide-day">
      <Select
        label="Go to day"
        hideLabel
        options={options}
        value={String(day)}
        onChange={(id) => goToDay(Number(id))}
      />
      <Button onPress={goToNow}>Now</Button>
    </div>
  );
}

/** The grid, which gives way to a list of hits as soon as something is typed or a filter is set. */
export function ListingsView({ overview, query, onQuery, onOpen }: ListingsViewProps): ReactNode {
  const channels = shownChannels(overview);
  const navigation = useGridNavigation(overview, channels);
  const [wantsFilters, setWantsFilters] = useState(false);
  const [isSaving, setSaving] = useState(false);
  const filters = filterCount(query);
  // The tracker may run in another zone than this browser.
  const search = (next: GuideQuery): void =>
    onQuery({ ...next, timezone: next.timezone ?? Intl.DateTimeFormat().resolvedOptions().timeZone });
  return (
    <>
      <div className="row">
        <SearchField
          label="Search programmes"
          value={query.text}
          onChange={(text) => search({ ...query, text })}
        />
        {filters > 0 ? (
          <Button onPress={() => search({ text: query.text })}>Clear filters</Button>
        ) : (
          <Button
            icon={ListFilter}
            aria-expanded={wantsFilters}
            onPress={() => setWantsFilters(!wantsFilters)}
          >
            Filters
          </Button>
        )}
        {isSearch(query) ? (
          <div className="push">
            <Button icon={BookmarkPlus} onPress={() => setSaving(true)}>
              Save search
            </Button>
          </div>
        ) : (
          <DayControls {...navigation} />
        )}
      </div>
      {(wantsFilters || filters > 0) && <SearchFilters overview={overview} query={query} onChange={search} />}
      {isSearch(query) ? (
        <Results query={query} onOpen={onOpen} onClear={() => onQuery(NO_QUERY)} />
      ) : (
        <GuideGrid channels={channels} navigation={navigation} onOpen={onOpen} />
      )}
      {isSaving && <SaveSearchDialog query={query} onClose={() => setSaving(false)} />}
    </>
  );
}
