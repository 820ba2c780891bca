import { Download } from 'lucide-react';
import type { ReactNode } from 'react';
import type { ExportFormat } from '../../src/transfer/formats.ts';
import { api } from '../api/client.ts';

/** The decimal mark of this machine's locale, which its spreadsheet will expect. */
export const OWN_DECIMAL = (0.5).toLocaleString().includes(',') ? 'comma' : 'point';

export function exportAddress(
  format: ExportFormat,
  sourceId?: number,
  decimal: typeof OWN_DECIMAL = OWN_DECIMAL,
): string {
  const query = {
    format,
    ids: sourceId?.toString(),
    decimal: format === 'csv' && decimal === 'comma' ? decimal : undefined,
  };
  return api.exchange.export.$url({ query }).href;
}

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
  const address = exportAddress(format, sourceId);
  return (
    <a className="button" data-variant="plain" href={address} download aria-label={`Export ${label}`}>
      <Download />
      {sourceId === undefined ? 'Export' : label}
    </a>
  );
}
