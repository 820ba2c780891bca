import { tvPictureAt } from '../../src/demo/sites/tv-pictures.ts';
import { HOUR } from '../../src/time-units.ts';
import { stamp } from './guides.ts';
import { openWorld, startSite } from './world.ts';

export const CATEGORIES = [
  'Spielfilm',
  'Sport',
  'Nieuws',
  'Jeunesse',
  'Documental',
  'Musica',
  'Quiz',
  'Drama',
  'Cookery',
];
const FIRST_START = Date.parse('2026-06-10T00:00:00Z');
const AIRINGS = ['<new/>', '<previously-shown/>', ''];

/**
 * "Show 3.20" is on "Station 3" in the 20th hour from 10 June. Pictures are under `base`. `hoursOf` gives the
 * hours that a channel lists.
 */
export function picturedGuide(
  base: string,
  channelCount: number,
  hoursOf = (_channel: number) => range(0, 54),
) {
  const channels = range(0, channelCount).map(
    (channel) =>
      `<channel id="s${channel}.example"><display-name>Station ${channel}</display-name>
       <display-name>${101 + channel}</display-name><icon src="${base}logo?${channel}"/></channel>`,
  );
  const programmes = range(0, channelCount).flatMap((channel) =>
    hoursOf(channel).map(
      (hour) =>
        `<programme start="${stamp(FIRST_START + hour * HOUR)}" stop="${stamp(FIRST_START + (hour + 1) * HOUR)}" channel="s${channel}.example">
         <title>Show ${channel}.${hour}</title><category>${CATEGORIES[(channel + hour) % CATEGORIES.length]}</category>
         <icon src="${base}still?${channel}.${hour}"/>${AIRINGS[hour % AIRINGS.length]}</programme>`,
    ),
  );
  return `<?xml version="1.0" encoding="UTF-8"?>\n<tv>${channels.join('')}${programmes.join('')}</tv>`;
}

export function range(from: number, until: number) {
  return Array.from({ length: until - from }, (_, index) => from + index);
}

export async function startPictureSite() {
  const site = await startSite();
  site.put('/logo', tvPictureAt('logos', 'harbour-one.png')!, 'image/png');
  site.put('/still', tvPictureAt('stills', 'show.png')!, 'image/png');
  const asked = (kind: string) => site.requests.filter((path) => path.startsWith(`/${kind}?`));
  return { ...site, asked };
}

/** A world that tracks such a guide, from the site that also has its pictures. */
export async function trackPicturedGuide(channelCount: number, hoursOf?: (channel: number) => number[]) {
  const [world, site] = [await openWorld(), await startPictureSite()];
  const url = site.put('/tv.xml', picturedGuide(site.address('/'), channelCount, hoursOf), 'text/xml');
  const added = await world.tracker.sources.add({ url });
  if (added.id === null) throw new Error(added.reason);
  return { world, site };
}
