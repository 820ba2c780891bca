import { useQuery } from '@tanstack/react-query';
import { Trash2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useAction } from '../api/action.ts';
import { api, unwrap } from '../api/client.ts';
import { useNow } from '../api/status.ts';
import { Badge } from '../components/badge.tsx';
import { Button } from '../components/button.tsx';
import { Select } from '../components/fields.tsx';
import { Item, ItemList } from '../components/item-list.tsx';
import { Loaded } from '../components/loaded.tsx';
import { Panel } from '../components/screen.tsx';
import { showToast } from '../components/toast.tsx';
import { formatCount, formatNumber } from '../../src/text/format-number.ts';
import { CalendarLink } from './calendar-link.tsx';
import {
  type Follow,
  type Programme,
  type GuideQuery,
  type SavedSearch,
  type Series,
  useFollows,
  useSavedSearches,
  useSeries,
} from './data.ts';
import { dayAndTime } from './days.ts';
import { useFollowing } from './following.ts';
import { ReminderSelect } from './reminder-select.tsx';
import { SearchOptions, useSearchActions } from './search-options.tsx';
import { filterCount } from './search/filters.tsx';

const HOURS = Array.from({ length: 24 }, (_, hour) => `${String(hour).padStart(2, '0')}:00`);
/** Each row has menus, which are slow to draw. */
const MOST_AT_FIRST = 10;

interface SavedProps {
  onRun: (query: GuideQuery) => void;
  onOpen: (programme: Programme) => void;
}

function SearchActions({ search }: { search: SavedSearch }): ReactNode {
  const { id, name, series } = search;
  const { change, remove } = useSearchActions(search);
  const removal = series === null ? `Remove ${name}` : `Stop following the series ${name}`;
  return (
    <>
      <SearchOptions name={name} choices={search} isSeries={series !== null} onChange={change} />
      <CalendarLink of={{ search: String(id) }} label={`Add ${name} to a calendar`} iconOnly />
      <Button variant="quiet" icon={Trash2} aria-label={removal} onPress={remove} />
    </>
  );
}

interface SearchItemProps extends Pick<SavedProps, 'onRun'> {
  search: SavedSearch;
  summary: ReactNode;
}

function SearchItem({ search, summary, onRun }: SearchItemProps): ReactNode {
  return (
    <Item actions={<SearchActions search={search} />}>
      <button type="button" className="guide-title" onClick={() => onRun(search.query)}>
        <bdi>{search.name}</bdi>
      </button>
      <div className="muted small">{summary}</div>
    </Item>
  );
}

function summarise({ name, query }: SavedSearch): string {
  const filters = filterCount(query);
  return [query.text !== name && query.text, filters > 0 && formatCount(filters, 'filter')]
    .filter(Boolean)
    .join(' · ');
}

function NextEpisode({ next, comingCount }: Pick<Series, 'next' | 'comingCount'>): ReactNode {
  const now = useNow();
  if (!next) return 'Nothing to come in the guide yet';
  return (
    <>
      {next.start <= now ? 'On now' : dayAndTime(next.start, now)} · <bdi>{next.channel}</bdi>
      {next.episode && ' · '}
      <bdi>{next.episode}</bdi>
      {comingCount > 1 && ` · ${comingCount - 1} more`}
    </>
  );
}

function DigestTime(): ReactNode {
  const { data } = useQuery({ queryKey: ['digest'], queryFn: () => unwrap(api.guide.digest.$get()) });
  const change = useAction((time: string) => unwrap(api.guide.digest.$put({ json: { time } })));
  if (!data) return null;
  const options = [...new Set([...HOURS, data.time])].toSorted().map((time) => ({ id: time, label: time }));
  return (
    <div className="row">
      <span className="muted">The daily digest is sent at</span>
      <Select
        label="Time of the digest"
        hideLabel
        options={options}
        value={data.time}
        onChange={change.mutate}
      />
      <span className="muted">{data.timezone}</span>
    </div>
  );
}

function FollowItem({ follow, onOpen }: { follow: Follow } & Pick<SavedProps, 'onOpen'>): ReactNode {
  const now = useNow();
  const following = useFollowing();
  const { id, title, episode, start, programme, remindMinutes } = follow;
  const stop = (): void => {
    following.stop(id);
    const undo =
      programme && start > now
        ? () => following.start({ programmeId: programme.id, remindMinutes })
        : undefined;
    showToast(`No longer following ${title}.`, undo);
  };
  const actions = (
    <>
      {!programme && <Badge tone="warning">No longer in the guide</Badge>}
      {programme && start > now && (
        <ReminderSelect
          label={`Reminder for ${title}`}
          minutes={remindMinutes}
          onChange={(minutes) => following.remind(id, minutes)}
        />
      )}
      <Button variant="quiet" icon={Trash2} aria-label={`Stop following ${title}`} onPress={stop} />
    </>
  );
  return (
    <Item actions={actions}>
      <button type="button" className="guide-title" disabled={!programme} onClick={() => onOpen(programme!)}>
        <bdi>{title}</bdi>
      </button>
      <div className="muted small">
        {dayAndTime(start, now)}
        {programme && ' · '}
        <bdi>{programme?.channel}</bdi>
        {episode && ' · '}
        <bdi>{episode}</bdi>
      </div>
    </Item>
  );
}

function SavedList({ hint, children }: { hint: string; children: ReactNode[] }): ReactNode {
  const [showsAll, setShowsAll] = useState(false);
  return (
    <ItemList>
      {showsAll ? children : children.slice(0, MOST_AT_FIRST)}
      {children.length > MOST_AT_FIRST && (
        <Item>
          <Button variant="quiet" onPress={() => setShowsAll(!showsAll)}>
            {showsAll ? 'Show fewer' : `Show all ${formatNumber(children.length)}`}
          </Button>
        </Item>
      )}
      {children.length === 0 && (
        <Item>
          <span className="muted">{hint}</span>
        </Item>
      )}
    </ItemList>
  );
}

/** The followed programmes and series, and the saved searches. */
export function Saved({ onRun, onOpen }: SavedProps): ReactNode {
  const follows = useFollows();
  const searches = useSavedSearches();
  const series = useSeries();
  const hasEvents =
    follows.data?.some(({ programme }) => programme) ||
    series.data?.some(({ comingCount }) => comingCount > 0);
  const calendar = hasEvents && <CalendarLink label="Add all to calendar" />;
  return (
    <>
      <Panel title="Followed programmes" actions={calendar} flush>
        <Loaded query={follows}>
          {(all) => (
            <SavedList hint="Follow a programme to be reminded of it, and told if it moves or is dropped.">
              {all.map((follow) => (
                <FollowItem key={follow.id} follow={follow} onOpen={onOpen} />
              ))}
            </SavedList>
          )}
        </Loaded>
      </Panel>
      <Panel title="Followed series" flush>
        <Loaded query={series}>
          {(all) => (
            <SavedList hint="Open a programme and follow its series, to hear of each episode once.">
              {all.map((each) => (
                <SearchItem key={each.id} search={each} summary={<NextEpisode {...each} />} onRun={onRun} />
              ))}
            </SavedList>
          )}
        </Loaded>
      </Panel>
      <Panel title="Saved searches" flush>
        <Loaded query={searches}>
          {(all) => (
            <SavedList hint="Search the guide and save the search, to hear of each new match.">
              {all
                .filter((search) => search.series === null)
                .map((search) => (
                  <SearchItem key={search.id} search={search} summary={summarise(search)} onRun={onRun} />
                ))}
            </SavedList>
          )}
        </Loaded>
      </Panel>
      {searches.data?.some(({ alerts, digest }) => alerts && digest) && <DigestTime />}
    </>
  );
}
