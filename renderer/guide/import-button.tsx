import type { InferRequestType, InferResponseType } from 'hono/client';
import { Upload } from 'lucide-react';
import type { ReactNode } from 'react';
import { FileTrigger } from 'react-aria-components';
import { useAction } from '../api/action.ts';
import { api, unwrap } from '../api/client.ts';
import { Button } from '../components/button.tsx';
import { Notice } from '../components/notice.tsx';
import { setInVisit, useVisitState } from '../components/remembered.ts';
import { showToast } from '../components/toast.tsx';
import { newWorkName, WorkProgress } from '../components/work-progress.tsx';
import { ZoneChoice } from '../sources/zone-choice.tsx';
import { showGuide } from './view-state.ts';

type GuideImportChoices = Pick<
  InferRequestType<typeof api.guide.import.$post>['query'],
  'as' | 'update' | 'timezone'
>;

interface Imported {
  file: File;
  result: InferResponseType<typeof api.guide.import.$post>;
}

const IMPORTED = 'guide import';

/** What was left out or guessed, or an update that the user may not have expected, stays in view under Sources. */
function useImport(onDone?: () => void): {
  start: (file: File, choices: GuideImportChoices) => void;
  progress: ReactNode;
} {
  const upload = useAction(
    async ({ file, work, ...choices }: GuideImportChoices & { file: File; work: string }) => {
      const query = { ...choices, name: file.name, work };
      const result = await unwrap(api.guide.import.$post({ query }, { init: { body: file } }));
      onDone?.();
      const isPlain = !result.warning && !result.isUpdate && result.guide === result.name;
      if (isPlain) showToast(result.summary);
      else showGuide('sources');
      setInVisit(IMPORTED, isPlain ? undefined : { file, result });
    },
  );
  return {
    start: (file, choices) => upload.mutate({ ...choices, file, work: newWorkName() }),
    progress: upload.isPending && <WorkProgress name={upload.variables.work} label="Importing" hasCancel />,
  };
}

/** With no `choices`, Tidemark tells whether the file is a new guide or a later copy of an imported one. */
export function ImportButton({
  choices,
  onDone,
}: {
  choices?: GuideImportChoices;
  onDone?: () => void;
}): ReactNode {
  const { start, progress } = useImport(onDone);
  return (
    progress || (
      <FileTrigger onSelect={(files) => files?.[0] && start(files[0], choices ?? {})}>
        <Button icon={Upload}>{choices ? 'Choose a file' : 'Import XMLTV'}</Button>
      </FileTrigger>
    )
  );
}

/** What came of the last import. */
export function ImportNotice(): ReactNode {
  const [imported, setImported] = useVisitState<Imported | undefined>(IMPORTED, undefined);
  const { start, progress } = useImport();
  if (!imported) return null;
  const { file, result } = imported;
  const actions = progress || (
    <>
      {result.isZoneAssumed && (
        <ZoneChoice zone="UTC" onChange={(timezone) => start(file, { timezone, update: result.guide })} />
      )}
      <Button onPress={() => setImported(undefined)}>Dismiss</Button>
    </>
  );
  return (
    <div role="status">
      <Notice tone={result.warning ? 'warning' : 'good'} actions={actions}>
        {result.summary}
      </Notice>
    </div>
  );
}
