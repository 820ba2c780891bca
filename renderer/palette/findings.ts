import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { List, Radar, Tag, Tv } from 'lucide-react';
import { navigate } from 'wouter/use-hash-location';
import { api, unwrap } from '../api/client.ts';
import { type Listing, useSources } from '../api/queries.ts';
import { useNow } from '../api/status.ts';
import { formatMoney } from '../format/numbers.ts';
import type { Programme } from '../guide/data.ts';
import { dayAndTime } from '../guide/days.ts';
import { listPath } from '../lists/lists.ts';
import { hasEveryWord, sourcesMatching } from '../sources/wording.ts';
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

interface Findings {
  sections: Sections;
  isSearching: boolean;
  error: Error | null;
}

/** The products, programmes and sources that match the text. */
export function useFindings(text: string, openProgramme: (programme: Programme) => void): Findings {
  const now = useNow();
  const sources = sourcesMatching(useSources().data ?? [], text).slice(0, MOST_OF_A_KIND);
  const { data, error, isFetching, isPlaceholderData } = useQuery({
    queryKey: ['palette', text],
    queryFn: () => search(text),
    enabled: text !== '',
    placeholderData: keepPreviousData,
  });
  if (text === '' || !data) return { sections: {}, isSearching: isFetching, error };

  // Earlier findings stay until the new ones come, but Enter must not open one that no longer matches.
  const isCurrent = ({ label }: Command): boolean => !isPlaceholderData || hasEveryWord(label, text);
  const programmes = data.programmes.map((programme) => ({
    id: `programme ${programme.id}`,
    label: programme.title,
    icon: Tv,
    note: `${dayAndTime(programme.start, now)} · ${programme.channel}`,
    run: () => openProgramme(programme),
  }));
  const products = data.listings.map(productCommand).filter(isCurrent);
  // Sources are matched at once, and would take the focus from products that are still on their way.
  const isAwaitingProducts = isPlaceholderData && products.length === 0;
  const sections = {
    Products: products,
    Programmes: programmes.filter(isCurrent),
    Sources: (isAwaitingProducts ? [] : sources).map(({ id, kind, title, site }) => ({
      id: `source ${id}`,
      label: title,
      icon: kind === 'list' ? List : Radar,
      note: site,
      run: () => navigate(kind === 'list' ? listPath(id) : `/sources/${id}`),
    })),
  };
  return { sections, isSearching: isFetching, error };
}
