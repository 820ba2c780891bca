import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import type { ImportReport } from '../../src/tracker/transfer/report.ts';
import { useChange } from '../api/action.ts';
import { api, unwrap } from '../api/client.ts';
import { Button } from '../components/button.tsx';
import { Dialog } from '../components/dialog.tsx';
import { Checkbox } from '../components/fields.tsx';
import { Notice } from '../components/notice.tsx';
import { newWorkName, WorkProgress } from '../components/work-progress.tsx';
import { HeldNotice } from '../review/held-notice.tsx';
import { openFileIn } from '../shell/dropped-file.ts';
import { type ImportChoices, ChoiceFields } from './choice-fields.tsx';
import { ReportRows } from './report-rows.tsx';

function send(file: File, choices: ImportChoices, dryRun: boolean, work: string): Promise<ImportReport> {
  const query = { ...choices, name: file.name, dryRun: String(dryRun), work };
  return unwrap(api.exchange.import.$post({ query }, { init: { body: file } }));
}

function asking(choices: ImportChoices): { choices: ImportChoices; previewWork: string } {
  return { choices, previewWork: newWorkName() };
}

/** Shows what a file would add, and then what came of importing it. */
export function ImportDialog({ file, onClose }: { file: File; onClose: () => void }): ReactNode {
  const [{ choices, previewWork }, setAsked] = useState(() => asking({}));
  const preview = useQuery({
    queryKey: ['import', previewWork],
    queryFn: () => send(file, choices, true, previewWork),
    staleTime: 'static',
    gcTime: 0,
    // The choices stay on screen, and keep the focus, while the next preview is made.
    placeholderData: keepPreviousData,
  });
  const run = useChange((work: string) => send(file, choices, false, work));
  const report = run.data ?? preview.data;
  const error = run.error ?? preview.error;
  const localHosts = report?.localHosts ?? [];
  const isAllowed = choices.allowLocal === 'true';
  // A whole database goes in with all its addresses, or not at all.
  const isBarred = report?.format === 'everything' && localHosts.length > 0 && !isAllowed;
  const canImport = report && report.added + report.updated > 0 && !isBarred && !preview.isPlaceholderData;
  // A sheet that is refused as ambiguous has no report, and needs the choices most.
  const isHistory = report ? report.format === 'history' : /\.(?:[ct]sv|xlsx)$/i.test(file.name);
  return (
    <Dialog title={`Import ${file.name}`} wide onClose={onClose}>
      {!run.data && !run.isPending && (
        <ChoiceFields
          isHistory={isHistory}
          tags={report?.tags ?? []}
          value={choices}
          onChange={(chosen) => setAsked(asking(chosen))}
        />
      )}
      {preview.isFetching && <WorkProgress name={previewWork} label="Reading the file" />}
      {run.isPending && <WorkProgress name={run.variables} label="Importing" hasCancel />}
      {error && <Notice tone="danger">{error.message}</Notice>}
      {report && !run.isPending && (
        <Notice tone={report.stored && report.skipped === 0 ? 'good' : 'neutral'}>{report.summary}</Notice>
      )}
      {localHosts.length > 0 && !run.isPending && (
        <Notice
          tone="warning"
          actions={
            !run.data && (
              <Checkbox
                isSelected={isAllowed}
                onChange={(is) => setAsked(asking({ ...choices, allowLocal: is ? 'true' : undefined }))}
              >
                Allow these addresses
              </Checkbox>
            )
          }
        >
          The file leads to this machine or your local network: {localHosts.join(', ')}.{' '}
          {run.data ? '' : 'Allow that only if you trust whoever wrote it.'}
        </Notice>
      )}
      {report?.stored && <HeldNotice onFollow={onClose} />}
      {!run.isPending && (
        <div className="row end">
          {preview.error && (
            <Button onPress={() => openFileIn('/workbench', file)}>Open in the workbench</Button>
          )}
          <Button onPress={onClose}>{run.isIdle ? 'Cancel' : 'Done'}</Button>
          {!run.data && (
            <Button variant="primary" isDisabled={!canImport} onPress={() => run.mutate(newWorkName())}>
              Import
            </Button>
          )}
        </div>
      )}
      {report && <ReportRows report={report} />}
    </Dialog>
  );
}
