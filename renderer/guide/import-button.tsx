import { Upload } from 'lucide-react';
import type { ReactNode } from 'react';
import { FileTrigger } from 'react-aria-components';
import { useAction } from '../api/action.ts';
import { api, unwrap } from '../api/client.ts';
import { Button } from '../components/button.tsx';
import { showToast } from '../components/toast.tsx';
import { newWorkName, WorkProgress } from '../components/work-progress.tsx';
import { formatRecords } from '../sources/wording.ts';

export function ImportButton(): ReactNode {
  const upload = useAction(async ({ file, work }: { file: File; work: string }) => {
    const request = api.guide.import.$post({ query: { name: file.name, work } }, { init: { body: file } });
    const { name, programmes } = await unwrap(request);
    showToast(`Imported ${formatRecords(programmes, 'guide')} from ${name}.`);
  });
  if (upload.isPending) return <WorkProgress name={upload.variables.work} label="Importing" hasCancel />;
  return (
    <FileTrigger onSelect={(files) => files?.[0] && upload.mutate({ file: files[0], work: newWorkName() })}>
      <Button icon={Upload}>Import XMLTV</Button>
    </FileTrigger>
  );
}
