import { ArrowRight, FolderOpen, Microscope } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { FileTrigger, Form } from 'react-aria-components';
import { Redirect, useLocation } from 'wouter';
import { useLocationProperty } from 'wouter/use-browser-location';
import type { OpenedPage, PageOrigin } from '../../src/tracker/workbench/open-pages.ts';
import { Button } from '../components/button.tsx';
import { EmptyState } from '../components/empty-state.tsx';
import { Checkbox, TextField } from '../components/fields.tsx';
import { Loaded } from '../components/loaded.tsx';
import { Screen } from '../components/screen.tsx';
import { formatDateTime } from '../../src/text/format-time.ts';
import { useDroppedFile } from '../shell/dropped-file.ts';
import { useOpenedPage } from './queries.ts';
import { SqlView } from './sql-view.tsx';
import { ViewTabs } from './view-tabs.tsx';
import { PageViews } from './page-views.tsx';
import './workbench.css';

function originIn(search: string): PageOrigin | undefined {
  const { url, rendered, check } = Object.fromEntries(new URLSearchParams(search));
  if (check) return { checkId: Number(check) };
  return url ? { url, rendered: rendered === undefined ? undefined : true } : undefined;
}

function subtitleOf({ title, format, takenAt }: OpenedPage): ReactNode {
  return (
    <span className="truncate">
      {takenAt !== undefined && `Snapshot of ${formatDateTime(takenAt)} · `}
      {format.toUpperCase()} · <bdi>{title}</bdi>
    </span>
  );
}

interface OpenFormProps {
  initial: OpenedPage['address'];
  onAddress: (url: string, isRendered: boolean) => void;
  onFile: (file: File) => void;
}

function OpenForm({ initial, onAddress, onFile }: OpenFormProps): ReactNode {
  const [url, setUrl] = useState(initial?.url ?? '');
  const [isRendered, setRendered] = useState(initial?.rendered ?? false);
  return (
    <Form
      className="open-form row"
      onSubmit={(event) => {
        event.preventDefault();
        if (url.trim() !== '') onAddress(url.trim(), isRendered);
      }}
    >
      <TextField
        label="Address"
        hideLabel
        placeholder="https://shop.example/item"
        inputMode="url"
        spellCheck="false"
        value={url}
        onChange={setUrl}
      />
      <Button type="submit" icon={ArrowRight}>
        Open
      </Button>
      <Checkbox isSelected={isRendered} onChange={setRendered}>
        Load in a browser
      </Checkbox>
      <FileTrigger onSelect={(files) => files?.[0] && onFile(files[0])}>
        <Button variant="quiet" icon={FolderOpen}>
          Choose a file…
        </Button>
      </FileTrigger>
    </Form>
  );
}

const NOTHING_OPEN = (
  <EmptyState icon={Microscope} title="Look inside any page">
    Open an address, or drop an HTML, XML, JSON, CSV or XLSX file here. Then point at a value or a table to
    track it.
  </EmptyState>
);

/** Opens `?url=` (with `&rendered` to load it in a browser), `?check=ID`, or a file that is chosen or dropped. */
export function WorkbenchScreen(): ReactNode {
  const [location, navigate] = useLocation();
  // The router's own `useSearch` decodes, which would spoil an address that holds escapes.
  const search = useLocationProperty(() => window.location.search);
  const [file, setFile] = useState<File>();
  const [attempt, setAttempt] = useState(0);
  const origin = location.includes('?') ? undefined : (originIn(search) ?? file);
  const query = useOpenedPage(origin, attempt);

  const go = (parameters: Record<string, string>, chosen?: File): void => {
    setFile(chosen);
    setAttempt(attempt + 1);
    navigate(`/workbench?${new URLSearchParams(parameters)}`);
  };
  useDroppedFile('/workbench', (dropped) => go({}, dropped));
  const address = origin && 'url' in origin ? origin : query.data?.address;

  // The router keeps a query in front of the hash, but a link that was copied has it behind.
  if (location.includes('?')) return <Redirect to={window.location.hash.slice(1)} replace />;
  return (
    <div className="workbench">
      <Screen title="Workbench" subtitle={query.data && subtitleOf(query.data)} fill>
        <OpenForm
          key={`${search} ${address?.url}`}
          initial={address}
          onAddress={(url, isRendered) => go(isRendered ? { url, rendered: '' } : { url })}
          onFile={(chosen) => go({}, chosen)}
        />
        {origin ? (
          <Loaded query={query}>{(page) => <PageViews key={page.id} page={page} />}</Loaded>
        ) : (
          <ViewTabs views={{ Page: NOTHING_OPEN, SQL: <SqlView /> }} />
        )}
      </Screen>
    </div>
  );
}
