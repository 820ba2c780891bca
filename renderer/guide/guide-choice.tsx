import type { ReactNode } from 'react';
import { DEFAULT_GUIDE_DAYS, MOST_GUIDE_PAGES } from '../../src/limits.ts';
import type { GuideNavigation } from '../../src/reader/guide/navigation/navigation.ts';
import type { GuideOptions } from '../../src/store/guide/options.ts';
import { hasDays } from '../../src/text/placeholders.ts';
import { Select } from '../components/fields.tsx';
import { ChannelPicker } from './channel-picker.tsx';

const USUAL_DAYS = [1, 2, 3, 5, 7, 10, 14];
/** A minute of fetching, at a page a second. */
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
  const most = Math.max(1, Math.floor(MOST_GUIDE_PAGES / (channels?.length ?? 1)));
  return {
    ...guide,
    channels,
    days: navigation.hasDays ? Math.min(most, guide.days ?? DEFAULT_GUIDE_DAYS) : guide.days,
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
  const options = [...new Set([...USUAL_DAYS.filter((count) => count * channels <= MOST_GUIDE_PAGES), days])]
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
  const templates = [url, ...(value.form?.fields ?? []).map((field) => field.value)];
  const shownDays = days ?? (templates.some(hasDays) ? DEFAULT_GUIDE_DAYS : undefined);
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
