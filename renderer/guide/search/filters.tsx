import type { ReactNode } from 'react';
import { useNow } from '../../api/status.ts';
import { ComboBox, Select } from '../../components/fields.tsx';
import { channelOptions } from '../channel-options.ts';
import type { GuideOverview, GuideQuery } from '../data.ts';
import { dayName, guideDays, isoDay } from '../days.ts';

/** A category cannot hold a line end, so this id is free. */
const ANY = '\n';

interface Range {
  id: string;
  label: string;
  sets: Partial<GuideQuery>;
}

const FIELDS = [
  { id: ANY, label: 'Everything' },
  { id: 'titles', label: 'Titles only' },
];

const TIMES: Range[] = [
  { id: ANY, label: 'Any time', sets: { after: undefined, before: undefined } },
  { id: 'morning', label: 'Morning, 6 to 12', sets: { after: '06:00', before: '12:00' } },
  { id: 'afternoon', label: 'Afternoon, 12 to 18', sets: { after: '12:00', before: '18:00' } },
  { id: 'evening', label: 'Evening, 18 to 23', sets: { after: '18:00', before: '23:00' } },
  { id: 'night', label: 'Night, 23 to 6', sets: { after: '23:00', before: '06:00' } },
];

const LENGTHS: Range[] = [
  { id: ANY, label: 'Any length', sets: { minMinutes: undefined, maxMinutes: undefined } },
  { id: 'short', label: 'Up to 30 min', sets: { minMinutes: undefined, maxMinutes: 30 } },
  { id: 'middle', label: '30 to 75 min', sets: { minMinutes: 30, maxMinutes: 75 } },
  { id: 'long', label: '75 min or more', sets: { minMinutes: 75, maxMinutes: undefined } },
];

interface QueryProps {
  query: GuideQuery;
  onChange: (query: GuideQuery) => void;
}

export function filterCount({
  titlesOnly,
  channelIds,
  category,
  day,
  after,
  before,
  minMinutes,
  maxMinutes,
}: GuideQuery): number {
  return [
    titlesOnly || undefined,
    channelIds,
    category,
    day,
    after ?? before,
    minMinutes ?? maxMinutes,
  ].filter((set) => set !== undefined).length;
}

/** A search saved from the command line can have a range that is not among these. */
function RangeSelect({
  label,
  ranges,
  query,
  onChange,
}: QueryProps & { label: string; ranges: Range[] }): ReactNode {
  const custom = { id: 'custom', label: 'As saved', sets: {} };
  const isChosen = ({ sets }: Range): boolean =>
    Object.entries(sets).every(([name, value]) => query[name as keyof GuideQuery] === value);
  const options = ranges.some(isChosen) ? ranges : [...ranges, custom];
  return (
    <Select
      label={label}
      options={options}
      value={options.find(isChosen)!.id}
      onChange={(chosen) => onChange({ ...query, ...options.find(({ id }) => id === chosen)!.sets })}
    />
  );
}

export function SearchFilters({
  overview,
  query,
  onChange,
}: QueryProps & { overview: GuideOverview }): ReactNode {
  const now = useNow();
  const channels = channelOptions(overview.channels);
  // Sources differ in case, and the filter does not.
  const named = [...overview.categories.toReversed(), ...(query.category ? [query.category] : [])];
  const categories = [...new Map(named.map((name) => [name.toLowerCase(), name])).values()];
  const days = guideDays(overview).map((day) => ({ id: isoDay(day), label: dayName(day, now) }));
  const unlessAny = (id: string): string | undefined => (id === ANY ? undefined : id);
  return (
    <div className="guide-filters">
      <Select
        label="Search in"
        options={FIELDS}
        value={query.titlesOnly ? 'titles' : ANY}
        onChange={(id) => onChange({ ...query, titlesOnly: id === ANY ? undefined : true })}
      />
      <ComboBox
        label="Channel"
        options={[{ id: ANY, label: 'Any channel' }, ...channels]}
        value={String(query.channelIds?.[0] ?? ANY)}
        onChange={(id) => onChange({ ...query, channelIds: id === ANY ? undefined : [Number(id)] })}
      />
      {categories.length > 0 && (
        <ComboBox
          label="Category"
          options={[
            { id: ANY, label: 'Any category' },
            ...categories.toSorted((a, b) => a.localeCompare(b)).map((id) => ({ id, label: id })),
          ]}
          value={query.category ?? ANY}
          onChange={(id) => onChange({ ...query, category: unlessAny(id) })}
        />
      )}
      <Select
        label="Day"
        options={[{ id: ANY, label: 'Any day' }, ...days]}
        value={query.day ?? ANY}
        onChange={(id) => onChange({ ...query, day: unlessAny(id) })}
      />
      <RangeSelect label="Time of day" ranges={TIMES} query={query} onChange={onChange} />
      <RangeSelect label="Length" ranges={LENGTHS} query={query} onChange={onChange} />
    </div>
  );
}
