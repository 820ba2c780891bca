import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { Bookmark, List, Radar, RadioTower, Tag, Tv } from 'lucide-react';
import { navigate } from 'wouter/use-hash-location';
import { hasEveryWord } from '../../src/text/word-filter.ts';
import { api, unwrap } from '../api/client.ts';
import { type Listing, useSources } from '../api/queries.ts';
import { useNow } from '../api/status.ts';
import { formatMoney } from '../../src/text/format-number.ts';
import { type Programme, useGuideOverview, useSavedSearches } from '../guide/data.ts';
import { dayAndTime } from '../guide/days.ts';
import { showGuideSearch } from '../guide/view-state.ts';
import { listPath } from '../lists/lists.ts';
import { sourcesMatching } from '../sources/wording.ts';
import type { Command, Sections } from './commands.ts';

const MOST_OF_A_KIND = 5;

async function search(text: string): Promise<{ listings: Listing[]; programmes: Programme[] }> {
  const [{ listings }, programmes] = await Promise.all([
    unwrap(api.products.$get({ query: { text, chosen: 'first', limit: String(MOST_OF_A_KIND) } })),
    unwrap(api.guide.search.$post({ json: { query: { text }, limit: MOST_OF_A_KIND } })),
  ]);
  return { listings, programmes };
}

function productCommand({ id, name, best, currency }: Listing): Command {
  return {
    id: `product ${id}`,
    label: name,
    icon: Tag,
    note: best ? formatMoney(best.amount, currency) : undefined,
    run: () => navigate(`/prices/${id}`),
  };
}

/** The saved searches and channels that match the text. Undefined until both are known. */
function useGuideResults(text: string): Sections | undefined {
  const [searches, overview] = [useSavedSearches(), useGuideOverview()];
  if (searches.isPending || overview.isPending) return undefined;
  const isExact = (name: string | null): boolean => name?.toLowerCase() === text.toLowerCase();
  const channels = (overview.data?.channels ?? []).filter(
    ({ name, number }) => isExact(number) || hasEveryWord(name, text),
  );
  const exact = channels.filter(({ name, number }) => isExact(name) || isExact(number));
  return {
    'Saved searches': (searches.data ?? [])
      .filter(({ name }) => hasEveryWord(name, text))
      .slice(0, MOST_OF_A_KIND)
      .map(({ id, name, query, series }) => ({
        id: `search ${id}`,
        label: name,
        icon: Bookmark,
        note: series === null ? undefined : 'Followed series',
        run: () => showGuideSearch(query),
      })),
    Channels: [...new Set([...exact, ...channels])].slice(0, MOST_OF_A_KIND).map(({ id, name, number }) => ({
      id: `channel ${id}`,
      label: name,
      icon: RadioTower,
      note: number ?? undefined,
      run: () => showGuideSearch({ text: '', channelIds: [id] }),
    })),
  };
}

interface SearchResults {
  sections: Sections;
  /** True until what the text finds has come. */
  isSearching: boolean;
  error: Error | null;
}

/** The products, saved searches, channels, programmes and sources that match the text. */
export function useSearchResults(text: string, openProgramme: (programme: Programme) => void): SearchResults {
  const now = useNow();
  const sources = useSources();
  const ofGuide = useGuideResults(text);
  const { data, error, isPending, isPlaceholderData } = useQuery({
    queryKey: ['palette', text],
    queryFn: () => search(text),
    enabled: text !== '',
    placeholderData: keepPreviousData,
  });
  const isSearching = text !== '' && (isPending || isPlaceholderData || sources.isPending || !ofGuide);
  if (text === '' || !data || !ofGuide) return { sections: {}, isSearching, error };

  // Earlier results stay until the new ones come, but Enter must not open one that no longer matches.
  const isCurrent = ({ label }: Command): boolean => !isPlaceholderData || hasEveryWord(label, text);
  const programmes = data.programmes.map((programme) => ({
    id: `programme ${programme.id}`,
    label: programme.title,
    icon: Tv,
    note: `${dayAndTime(programme.start, now)} · ${programme.channel}`,
    run: () => openProgramme(programme),
  }));
  const products = data.listings.map(productCommand).filter(isCurrent);
  // The other sections wait for the products, or the focus would land on one of them instead.
  const isAwaitingProducts = isPlaceholderData && data.listings.length > 0 && products.length === 0;
  if (isAwaitingProducts) return { sections: {}, isSearching, error };
  const sections = {
    Products: products,
    ...ofGuide,
    Programmes: programmes.filter(isCurrent),
    Sources: sourcesMatching(sources.data ?? [], text)
      .slice(0, MOST_OF_A_KIND)
      .map(({ id, kind, title, site }) => ({
        id: `source ${id}`,
        label: title,
        icon: kind === 'list' ? List : Radar,
        note: site,
        run: () => navigate(kind === 'list' ? listPath(id) : `/sources/${id}`),
      })),
  };
  return { sections, isSearching, error };
}
