import type { ReactNode } from 'react';
import { shortAddress } from '../../src/text/format-address.ts';
import { ExternalLink } from '../components/external-link.tsx';

/** An address with {date} or the like in it stands for many pages, and leads to none itself. */
export function SourceAddress({ url }: { url: string }): ReactNode {
  if (url.includes('{')) return <span className="truncate">{shortAddress(url)}</span>;
  return (
    <ExternalLink href={url} className="truncate">
      {shortAddress(url)}
    </ExternalLink>
  );
}
