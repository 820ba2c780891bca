import { Upload } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { FileTrigger } from 'react-aria-components';
import type { ExportFormat } from '../../src/transfer/formats.ts';
import { Button } from '../components/button.tsx';
import { Item, ItemList } from '../components/item-list.tsx';
import { Panel } from '../components/screen.tsx';
import { useDroppedFile } from '../shell/dropped-file.ts';
import { exportAddress, ExportLink, OWN_DECIMAL } from './export-link.tsx';
import { ImportDialog } from './import-dialog.tsx';

const OTHER_DECIMAL = OWN_DECIMAL === 'comma' ? 'point' : 'comma';
const CSV_DESCRIPTION = (
  <>
    Every change of price, for a spreadsheet that uses a decimal {OWN_DECIMAL}. Or{' '}
    <a href={exportAddress('csv', undefined, OTHER_DECIMAL)} download>
      export with a decimal {OTHER_DECIMAL}
    </a>
    .
  </>
);
const EXPORTS: { format: ExportFormat; label: string; description: ReactNode }[] = [
  { format: 'csv', label: 'Prices as CSV', description: CSV_DESCRIPTION },
  { format: 'json', label: 'Sources as JSON', description: 'Each with its rules and history, for a script.' },
  { format: 'atom', label: 'Alerts as Atom', description: 'The newest alerts, for a feed reader.' },
  {
    format: 'recipe',
    label: 'Sources to share',
    description: 'Your sources and how they are read, for another user.',
  },
  {
    format: 'all',
    label: 'Everything',
    description:
      'To import into an empty Tidemark. Logins, cookies and the keys of destinations stay behind.',
  },
];

export function TransferPanel(): ReactNode {
  const [file, setFile] = useState<File>();
  useDroppedFile('/settings', (dropped) => setFile(file ?? dropped));
  const chooser = (
    <FileTrigger onSelect={(files) => setFile(files?.[0])}>
      <Button icon={Upload}>Choose a file</Button>
    </FileTrigger>
  );
  return (
    <Panel title="Import and export" flush>
      <ItemList>
        <Item actions={chooser}>
          <strong>Import</strong>
          <p className="muted">
            A changedetection.io backup, urlwatch’s urls.yaml, bookmarks, a list of addresses, a wish list or
            price history as CSV or XLSX, or shared sources or everything from another Tidemark. You see a
            preview first.
          </p>
        </Item>
        {EXPORTS.map(({ format, label, description }) => (
          <Item key={format} actions={<ExportLink format={format} label={label} />}>
            <strong>{label}</strong>
            <p className="muted">{description}</p>
          </Item>
        ))}
      </ItemList>
      {file && <ImportDialog file={file} onClose={() => setFile(undefined)} />}
    </Panel>
  );
}
