import { Upload } from 'lucide-react';
import type { ReactNode } from 'react';
import { FileTrigger } from 'react-aria-components';
import { useAction } from '../api/action.ts';
import { api, unwrap } from '../api/client.ts';
import { Button } from '../components/button.tsx';
import { showToast } from '../components/toast.tsx';
import { formatRecords } from '../sources/wording.ts';

export function ImportButton(): ReactNode {
  const upload = useAction(async (file: File) => {
    const request = api.guide.import.$post({ query: { name: file.name } }, { init: { body: file } });
    const { name, programmes } = await unwrap(request);
    showToast(`Imported ${formatRecords(programmes, 'guide')} from ${name}.`);
  });
  return (
    <FileTrigger onSelect={(files) => files?.[0] && upload.mutate(files[0])}>
      <Button icon={Upload} isPending={upload.isPending}>
        Import XMLTV
      </Button>
    </FileTrigger>
  );
}
