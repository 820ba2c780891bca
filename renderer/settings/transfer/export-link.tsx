import { Download } from 'lucide-react';
import type { ReactNode } from 'react';
import type { ExportFormat } from '../../../src/transfer/formats.ts';
import { api } from '../../api/client.ts';

/** Downloads an export: of one source, or of all. */
export function ExportLink({
  format,
  sourceId,
  label,
}: {
  format: ExportFormat;
  sourceId?: number;
  label: string;
}): ReactNode {
  const address = api.exchange.export.$url({ query: { format, ids: sourceId?.toString() } }).href;
  return (
    <a className="button" data-variant="plain" href={address} download aria-label={`Export ${label}`}>
      <Download />
      {sourceId === undefined ? 'Export' : label}
    </a>
  );
}
