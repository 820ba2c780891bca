import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { Plus, Undo2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { Preview } from '../../src/tracker/preview.ts';
import type { SourceInput } from '../../src/tracker/source-input.ts';
import { useAction, useChange } from '../api/action.ts';
import { queryClient } from '../api/client.ts';
import { Button } from '../components/button.tsx';
import { Checkbox } from '../components/fields.tsx';
import { Loading } from '../components/loaded.tsx';
import { Notice } from '../components/notice.tsx';
import { Panel } from '../components/screen.tsx';
import { FoundRecords } from '../page-view/found-records.tsx';
import { type Picked, PickingPanel } from '../page-view/picking-panel.tsx';
import { formatRecords } from '../sources/wording.ts';
import { isUnsure, previewQuery, track, type Tracked, whatToRead } from './preview.ts';
import { RunnersUp } from './runners-up.tsx';
import { Settings } from './settings.tsx';

interface CandidateProps {
  url: string;
  onTracked: (tracked: Tracked) => Promise<void> | void;
}

function Findings({ preview }: { preview: Preview }): ReactNode {
  const { reading, recordCount, isPartial } = preview;
  if (recordCount === 0) {
    const advice =
      reading.status === 'empty' && 'If what you want is on the page, choose its kind or pick the value.';
    return (
      <>
        <Notice tone="danger">{reading.reason}</Notice>
        {advice && <p className="muted">{advice}</p>}
      </>
    );
  }
  const count = `${isPartial ? 'at least ' : ''}${formatRecords(recordCount, reading.kind)}`;
  const where = reading.nextUrl ? ' on the first page' : reading.site ? ` at ${reading.site}` : '';
  return (
    <>
      {isUnsure(preview) && (
        <Notice tone="warning" title="Tidemark is unsure about this">
          Compare it with the page before you track it, and pick the right value if it is wrong.
        </Notice>
      )}
      <Panel title={`Found ${count}${where}`} flush>
        <FoundRecords kind={reading.kind} records={reading.records} />
      </Panel>
    </>
  );
}

/** One address: what was found and where, the ways to correct it, and the button that tracks it. */
export function Candidate({ url, onTracked }: CandidateProps): ReactNode {
  const [input, setInput] = useState<SourceInput>({ url });
  const [followsDays, setFollowsDays] = useState(true);
  const query = useQuery({ ...previewQuery(input), placeholderData: keepPreviousData });
  const tracking = useChange(async (seen: Preview) =>
    onTracked(await track(input, followsDays ? seen : { ...seen, template: undefined })),
  );
  const preview = query.data;

  /** A correction that leads nowhere is refused, so that what was found stays on screen. */
  const correct = async ({ field, hint }: Pick<Picked, 'field' | 'hint'>): Promise<void> => {
    const hints = { ...input.hints, fields: { ...input.hints?.fields, [field]: hint } };
    const corrected = { ...input, kind: preview?.reading.kind, hints };
    const { reading, recordCount } = await queryClient.fetchQuery(previewQuery(corrected));
    if (recordCount === 0) throw new Error(reading.reason);
    setInput(corrected);
  };
  const chooseRunnerUp = useAction(correct);

  if (query.error) {
    const retry = (): void => (input.hints ? setInput({ url }) : void query.refetch());
    return (
      <Notice tone="danger" actions={<Button onPress={retry}>Try again</Button>}>
        {query.error.message}
      </Notice>
    );
  }
  if (!preview) return <Loading>Reading the page…</Loading>;
  return (
    <div className="side-by-side">
      <div className="stack">
        <Findings preview={preview} />
        <Settings input={input} reading={preview.reading} onChange={setInput} />
        {preview.template && (
          <Checkbox isSelected={followsDays} onChange={setFollowsDays}>
            Fetch the coming days, not only the day in the address
          </Checkbox>
        )}
        {tracking.error && <Notice tone="danger">{tracking.error.message}</Notice>}
        <div className="row">
          <Button
            variant="primary"
            icon={Plus}
            isDisabled={preview.recordCount === 0 || query.isPlaceholderData}
            isPending={tracking.isPending}
            onPress={() => tracking.mutate(preview)}
          >
            {isUnsure(preview) ? 'Track anyway' : 'Track'}
          </Button>
          {input.hints && (
            <Button variant="quiet" icon={Undo2} onPress={() => setInput({ ...input, hints: undefined })}>
              Undo my corrections
            </Button>
          )}
        </div>
        <RunnersUp runnersUp={preview.reading.runnersUp ?? []} onChoose={chooseRunnerUp.mutate} />
      </div>
      <PickingPanel
        title="On the page"
        page={{ preview: whatToRead(input) }}
        kind={preview.reading.kind}
        onPicked={correct}
      />
    </div>
  );
}
