import type { ReactNode } from 'react';
import { Link } from 'wouter';
import type { Preview } from '../../../src/tracker/sources/preview.ts';
import { Notice } from '../../components/notice.tsx';
import { Panel } from '../../components/screen.tsx';
import { FoundRecords } from '../../page-view/found-records.tsx';
import { workbenchPath } from '../../workbench/path.ts';
import { formatRecords } from '../wording.ts';
import { isUnsure } from './preview.ts';

function headline({ reading: { kind, nextUrl, site }, recordCount, isPartial }: Preview): string {
  const found = `Found ${isPartial ? 'at least ' : ''}${formatRecords(recordCount, kind)}`;
  if (nextUrl) return `${found} on the first page`;
  return site ? `${found} at ${site}` : found;
}

function adviceOn({ reading: { timezone } }: Preview): string {
  return timezone && ['country', 'language', 'machine'].includes(timezone.from)
    ? `Its time zone, ${timezone.name}, is a guess. Compare the programmes with the page, and choose another zone below if the times are wrong.`
    : 'Compare it with the page before you track it, and pick the right value if it is wrong.';
}

/** What tracking the page would record, or why nothing would be. */
export function PreviewSummary({ preview }: { preview: Preview }): ReactNode {
  const { reading, recordCount } = preview;
  if (preview.isEmptySearch) {
    return (
      <Notice tone="neutral" title="No items were found">
        {reading.reason} A search with no results can be tracked, and its items are recorded once it has some.
      </Notice>
    );
  }
  if (recordCount === 0) {
    return (
      <>
        <Notice tone="danger">{reading.reason}</Notice>
        {reading.status === 'empty' && (
          <p className="muted">
            If what you want is on the page, choose its kind, pick the value, or look at it in the{' '}
            <Link to={workbenchPath(preview.url)}>workbench</Link>. For a search with no results yet, choose
            the kind “Price list”.
          </p>
        )}
      </>
    );
  }
  return (
    <>
      {isUnsure(preview) && (
        <Notice tone="warning" title="Tidemark is unsure about this">
          {adviceOn(preview)}
        </Notice>
      )}
      <Panel title={headline(preview)} flush>
        <FoundRecords kind={reading.kind} records={reading.records} />
      </Panel>
    </>
  );
}
