import { Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { useAction } from '../api/action.ts';
import { api, refreshScreens, unwrap, withId } from '../api/client.ts';
import { useNow } from '../api/status.ts';
import { Badge } from '../components/badge.tsx';
import { Button } from '../components/button.tsx';
import { Checkbox } from '../components/fields.tsx';
import { Item, ItemList } from '../components/item-list.tsx';
import { Loaded } from '../components/loaded.tsx';
import { Panel } from '../components/screen.tsx';
import { showToast } from '../components/toast.tsx';
import { CalendarLink } from './calendar-link.tsx';
import {
  type Follow,
  type Programme,
  type Query,
  type SavedSearch,
  useFollowing,
  useFollows,
  useSavedSearches,
} from './data.ts';
import { dayAndTime } from './days.ts';
import { ReminderSelect } from './reminder-select.tsx';
import { filterCount } from './search/filters.tsx';

interface SavedProps {
  onRun: (query: Query) => void;
  onOpen: (programme: Programme) => void;
}

function SearchItem({ search, onRun }: { search: SavedSearch } & Pick<SavedProps, 'onRun'>): ReactNode {
  const { id, name, query, alerts, remindMinutes } = search;
  const route = api.guide.searches[':id'];
  const change = useAction((json: Partial<SavedSearch>) => unwrap(route.$patch({ ...withId(id), json })));
  const remove = useAction(async () => {
    await unwrap(route.$delete(withId(id)));
    showToast(
      `Removed “${name}”.`,
      () => void api.guide.searches.$post({ json: search }).then(refreshScreens),
    );
  });
  const filters = filterCount(query);
  const summary = [
    query.text !== name && query.text,
    filters > 0 && `${filters} filter${filters > 1 ? 's' : ''}`,
  ];
  const actions = (
    <>
      <Checkbox isSelected={alerts} onChange={(isOn) => change.mutate({ alerts: isOn })}>
        Alert on new matches
      </Checkbox>
      <ReminderSelect
        label={`Reminder for ${name}`}
        minutes={remindMinutes}
        onChange={(minutes) => change.mutate({ remindMinutes: minutes })}
      />
      <CalendarLink of={{ search: String(id) }} label={`Add ${name} to a calendar`} iconOnly />
      <Button variant="quiet" icon={Trash2} aria-label={`Remove ${name}`} onPress={() => remove.mutate()} />
    </>
  );
  return (
    <Item actions={actions}>
      <button type="button" className="guide-title" onClick={() => onRun(query)}>
        <bdi>{name}</bdi>
      </button>
      <div className="muted small">{summary.filter(Boolean).join(' · ')}</div>
    </Item>
  );
}

function FollowItem({ follow, onOpen }: { follow: Follow } & Pick<SavedProps, 'onOpen'>): ReactNode {
  const now = useNow();
  const following = useFollowing();
  const { id, title, start, programme, remindMinutes } = follow;
  const remind = (minutes: number | null): void =>
    minutes === null
      ? following.stop(id)
      : following.start({ programmeId: programme!.id, remindMinutes: minutes });
  const stop = (): void => {
    following.stop(id);
    const undo = programme && start > now ? () => remind(remindMinutes) : undefined;
    showToast(`No longer following ${title}.`, undo);
  };
  const actions = (
    <>
      {!programme && <Badge tone="warning">No longer in the guide</Badge>}
      {programme && start > now && (
        <ReminderSelect label={`Reminder for ${title}`} minutes={remindMinutes} onChange={remind} />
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
      </div>
    </Item>
  );
}

function Hint({ children }: { children: string }): ReactNode {
  return (
    <Item>
      <span className="muted">{children}</span>
    </Item>
  );
}

/** The followed programmes and the saved searches. */
export function Saved({ onRun, onOpen }: SavedProps): ReactNode {
  const follows = useFollows();
  const searches = useSavedSearches();
  const calendar = follows.data?.some(({ programme }) => programme) && (
    <CalendarLink label="Add to calendar" />
  );
  return (
    <>
      <Panel title="Followed programmes" actions={calendar} flush>
        <Loaded query={follows}>
          {(all) => (
            <ItemList>
              {all.map((follow) => (
                <FollowItem key={follow.id} follow={follow} onOpen={onOpen} />
              ))}
              {all.length === 0 && (
                <Hint>Follow a programme to be reminded of it, and told if it moves or is dropped.</Hint>
              )}
            </ItemList>
          )}
        </Loaded>
      </Panel>
      <Panel title="Saved searches" flush>
        <Loaded query={searches}>
          {(all) => (
            <ItemList>
              {all.map((search) => (
                <SearchItem key={search.id} search={search} onRun={onRun} />
              ))}
              {all.length === 0 && (
                <Hint>Search the guide and save the search, to hear of each new match.</Hint>
              )}
            </ItemList>
          )}
        </Loaded>
      </Panel>
    </>
  );
}
