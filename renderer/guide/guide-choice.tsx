import { useQuery } from '@tanstack/react-query';
import { ListChecks } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { GuideNavigation } from '../../src/reader/guide/navigation/navigation.ts';
import type * as Engine from '../../src/store/guide/options.ts';
import type { SourceChanges } from '../../src/tracker/sources/input.ts';
import { useAction, useChange } from '../api/action.ts';
import { api, unwrap, withId } from '../api/client.ts';
import type { SourceDetails } from '../api/queries.ts';
import { Button } from '../components/button.tsx';
import { Select } from '../components/fields.tsx';
import { Loading } from '../components/loaded.tsx';
import { Notice } from '../components/notice.tsx';
import { showToast } from '../components/toast.tsx';
import { changeSource } from '../sources/requests.ts';
import { ChannelPicker } from './channel-picker.tsx';
import { GuideOptionsFields, hasDayTemplate } from './guide-options.tsx';

type GuideOptions = Engine.GuideOptions;

/** The screens import no code of the engine; the types keep these equal to its own. */
const DEFAULT_DAYS: typeof Engine.DEFAULT_DAYS = 7;
const MOST_PAGES: typeof Engine.MOST_PAGES = 500;
const USUAL_DAYS = [1, 2, 3, 5, 7, 10, 14];
/** At a page a second. */
const SLOW_PAGES = 60;

/** The channels and days that are shown as chosen: what the user said, and for the rest what Tidemark suggests. */
export function chosenOf(
  navigation: GuideNavigation,
  guide: GuideOptions = {},
): GuideOptions & { channels?: string[] } {
  const usual = guide.pages?.map(({ name }) => name) ?? [
    navigation.shown ?? navigation.channels[0]?.name ?? '',
  ];
  const channels =
    navigation.channels.length === 0 ? undefined : Array.isArray(guide.channels) ? guide.channels : usual;
  const most = Math.max(1, Math.floor(MOST_PAGES / (channels?.length ?? 1)));
  return {
    ...guide,
    channels,
    days: navigation.hasDays ? Math.min(most, guide.days ?? DEFAULT_DAYS) : guide.days,
  };
}

function DaysSelect({
  days,
  channels,
  onChange,
}: {
  days: number;
  channels: number;
  onChange: (days: number) => void;
}): ReactNode {
  const options = [...new Set([...USUAL_DAYS.filter((count) => count * channels <= MOST_PAGES), days])]
    .sort((one, other) => one - other)
    .map((count) => ({ id: String(count), label: count === 1 ? 'Today only' : `${count} days` }));
  return (
    <div className="field-grid">
      <Select
        label="Days to fetch"
        options={options}
        value={String(days)}
        onChange={(id) => onChange(Number(id))}
      />
    </div>
  );
}

interface GuideChoiceProps {
  url: string;
  navigation: GuideNavigation | undefined;
  value: GuideOptions | undefined;
  onChange: (guide: GuideOptions) => void;
}

/** Which channels and how many days of a guide to fetch. */
export function GuideChoice({ url, navigation, value = {}, onChange }: GuideChoiceProps): ReactNode {
  const { channels, days } = navigation ? chosenOf(navigation, value) : { ...value, channels: undefined };
  const count = channels?.length ?? value.pages?.length ?? 1;
  const shownDays = days ?? (hasDayTemplate(url, value) ? DEFAULT_DAYS : undefined);
  const pages = count * (shownDays ?? 1);
  return (
    <>
      {navigation && channels && (
        <ChannelPicker
          channels={navigation.channels}
          ticked={channels}
          onChange={(ticked) => onChange({ ...value, channels: ticked })}
        />
      )}
      {shownDays !== undefined && (
        <DaysSelect
          days={shownDays}
          channels={count}
          onChange={(chosen) => onChange({ ...value, days: chosen })}
        />
      )}
      {channels && pages > SLOW_PAGES && (
        <p className="muted small">
          That is {pages} pages, which take about {Math.ceil(pages / SLOW_PAGES)} minutes to fetch.
        </p>
      )}
    </>
  );
}

/** The site is asked for its channels only once the user wants to change them. */
function Choosing({ source, onDone }: { source: SourceDetails; onDone: () => void }): ReactNode {
  const [guide, setGuide] = useState(source.options.guide);
  const { data: navigation, error } = useQuery({
    queryKey: ['preview', 'guide offer', source.id],
    queryFn: () => unwrap(api.sources[':id']['guide-offer'].$get(withId(source.id))),
    staleTime: 'static',
    gcTime: 0,
  });
  const chosen = navigation && chosenOf(navigation, guide);
  const save = useChange(async () => {
    await changeSource(source.id, { guide: chosen });
    showToast('Saved. The guide is being fetched again.');
    onDone();
  });
  const isOpen = navigation && (navigation.hasDays || navigation.channels.length > 0);
  const failure = error ?? save.error;
  return (
    <>
      {!navigation && !error && <Loading>Reading the page…</Loading>}
      {navigation && !isOpen && <p className="muted">The page leads to no other channels or days.</p>}
      {navigation && (
        <GuideChoice url={source.url} navigation={navigation} value={guide} onChange={setGuide} />
      )}
      {failure && <Notice tone="danger">{failure.message}</Notice>}
      <div className="row">
        {isOpen && (
          <Button
            variant="primary"
            isDisabled={chosen?.channels?.length === 0}
            isPending={save.isPending}
            onPress={() => save.mutate()}
          >
            Save
          </Button>
        )}
        <Button onPress={onDone}>Cancel</Button>
      </div>
    </>
  );
}

/** What a tracked guide fetches, and the ways to change that. */
export function SourceGuideChoice({ source }: { source: SourceDetails }): ReactNode {
  const [isChoosing, setChoosing] = useState(false);
  const change = useAction((changes: SourceChanges) => changeSource(source.id, changes));
  const {
    url,
    options: { guide = {} },
  } = source;
  const { pages, days, lists, form } = guide;
  if (isChoosing) {
    return (
      <div className="stack">
        <Choosing source={source} onDone={() => setChoosing(false)} />
      </div>
    );
  }
  const names = pages?.map(({ name }) => name).join(', ');
  return (
    <div className="stack">
      {(lists ?? form) ? (
        <GuideChoice
          url={url}
          navigation={undefined}
          value={guide}
          onChange={(changed) => change.mutate({ guide: changed })}
        />
      ) : (
        <>
          {(names ?? days) && (
            <p>
              Fetches {(days ?? 1) === 1 ? 'today' : `${days} days`}
              {names && ` of ${names}`}.
            </p>
          )}
          <div className="row">
            <Button icon={ListChecks} onPress={() => setChoosing(true)}>
              Choose channels and days…
            </Button>
          </div>
        </>
      )}
      <GuideOptionsFields
        url={url}
        value={guide}
        onChange={(changed = {}) => change.mutate({ guide: changed })}
      />
    </div>
  );
}
