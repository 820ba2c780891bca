// Prints how often the channels and days that are offered for a guide's page are right.
import { findDays } from '../src/reader/guide/navigation/days.ts';
import { findGuideNavigation } from '../src/reader/guide/navigation/navigation.ts';
import { fillTemplate } from '../src/reader/guide/navigation/template.ts';
import { learn } from '../src/reader/learn.ts';
import { hasDays } from '../src/text/placeholders.ts';
import { parseDay } from '../src/values/day.ts';
import type { Programme } from '../src/values/programme.ts';
import { Corpus, type LabelledPage } from './train/corpus.ts';

interface Answer {
  half: string;
  /** Finds a channel's id in its address, or in `name=value` for a form. */
  channelPattern: string | null;
  ownChannel: string | null;
  otherChannels: string[];
  /** Matches the address of the following day. */
  nextDay: string | null;
}

/** An offer of channels is right if this much of it is channels, and it has this much of the page's. */
const LEAST_SHARE = 0.95;

function judge({ answer, page }: LabelledPage<Answer>): Record<'channels' | 'days', string> {
  const { channelPattern, otherChannels, nextDay } = answer;
  const calendar = { today: parseDay(page.date!)!, zone: page.timezone ?? 'UTC' };
  const fill = (template: string, day: number): string =>
    fillTemplate(template, { ...calendar, day, values: new Map() });
  const offer = findGuideNavigation(page, learn(page, 'guide').records as Programme[], page.url, calendar);

  const offered = offer.channels
    .filter(({ name }) => name !== offer.shown)
    .map(({ url, fields }) => (url ? fill(url, calendar.today) : `${fields![0]!.name}=${fields![0]!.value}`))
    .map((address) => new RegExp(channelPattern ?? '').exec(address)?.[1] ?? '');
  const right = new Set(offered.filter((id) => otherChannels.includes(id))).size;
  const isRight = right >= LEAST_SHARE * Math.max(offered.length, otherChannels.length);
  const channels = offered.length === 0 ? 'none' : isRight ? 'right' : 'wrong';

  const link = findDays(page, calendar).links.get(calendar.today + 1);
  const next = hasDays(offer.url)
    ? fill(offer.url, calendar.today + 1)
    : link && `${link.url} ${link.body ?? ''}`;
  // With no link to check it by, a date in the address is taken on trust.
  const isTrusted = nextDay === null && hasDays(offer.url);
  const days = !next || isTrusted ? 'none' : nextDay && new RegExp(nextDay).test(next) ? 'right' : 'wrong';
  return {
    channels: `${otherChannels.length > 0 ? 'linked' : 'not linked'}, offered ${channels}`,
    days: `${nextDay ? 'linked' : 'not linked'}, offered ${days}`,
  };
}

const [folder, half] = process.argv.slice(2);
if (!folder) {
  console.error('node scripts/score-guide-links.ts CORPUS [design|held-out]');
  process.exit(2);
}
const outcomes: { key: string; id: string }[] = [];
for (const labelled of new Corpus(folder).pages<Answer>('guide-links')) {
  const { id, half: its } = labelled.answer;
  if ((half ?? its) !== its) continue;
  for (const [what, outcome] of Object.entries(judge(labelled)))
    outcomes.push({ key: `${its}: ${what} ${outcome}`, id });
}
outcomes.sort((one, other) => one.key.localeCompare(other.key));
for (const [key, pages] of Map.groupBy(outcomes, (outcome) => outcome.key)) {
  const isGood = /not linked, offered none|right/.test(key);
  console.log(`${key}: ${pages.length}${isGood ? '' : ` (${pages.map(({ id }) => id).join(', ')})`}`);
}
