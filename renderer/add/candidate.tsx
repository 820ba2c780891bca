import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { Plus, SlidersHorizontal, Undo2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { Preview } from '../../src/tracker/sources/preview.ts';
import type { SourceInput } from '../../src/tracker/sources/input.ts';
import { useAction, useChange } from '../api/action.ts';
import { queryClient } from '../api/client.ts';
import { Button } from '../components/button.tsx';
import { Loading } from '../components/loaded.tsx';
import { Notice } from '../components/notice.tsx';
import { GuideOptionsFields } from '../guide/guide-options.tsx';
import { type Picked, PickingPanel } from '../page-view/picking-panel.tsx';
import { AdvancedDialog } from '../sources/advanced-dialog.tsx';
import { LogInButton } from '../sources/log-in-button.tsx';
import { Findings } from './findings.tsx';
import { isEmptyList, isUnsure, previewQuery, whatToRead } from './preview.ts';
import { ReadingChoices } from './reading-choices.tsx';
import { RunnersUp } from './runners-up.tsx';
import { track, type Tracked } from './tracked.ts';

interface CandidateProps {
  url: string;
  onTracked: (tracked: Tracked) => Promise<void> | void;
}

interface InputProps {
  input: SourceInput;
  setInput: (input: SourceInput) => void;
}

function AdvancedButton({ input, setInput, preview }: InputProps & { preview?: Preview }): ReactNode {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button variant="quiet" icon={SlidersHorizontal} onPress={() => setOpen(true)}>
        Advanced…
      </Button>
      {isOpen && (
        <AdvancedDialog
          kind={preview?.reading.kind}
          initial={input}
          save={(advanced) => setInput({ ...input, ...advanced })}
          onClose={() => setOpen(false)}
        />
      )}
    </>
  );
}

interface PreviewedProps extends InputProps, Pick<CandidateProps, 'onTracked'> {
  preview: Preview;
  /** The preview is of an earlier input, and the new one is on its way. */
  isStale: boolean;
  logIn: ReactNode;
}

function Previewed({ input, setInput, preview, isStale, logIn, onTracked }: PreviewedProps): ReactNode {
  const { reading, recordCount } = preview;
  // Only here are the values, and the doubt about them, in front of the user.
  const seen = { ...input, kind: reading.kind, isConfirmed: isUnsure(preview) };
  const tracking = useChange(async () => onTracked(await track(seen)));

  /** A correction that leads nowhere is refused, so that what was found stays on screen. */
  const correct = async ({ field, hint }: Pick<Picked, 'field' | 'hint'>): Promise<void> => {
    const hints = { ...input.hints, fields: { ...input.hints?.fields, [field]: hint } };
    const corrected = { ...input, kind: reading.kind, hints };
    const result = await queryClient.fetchQuery(previewQuery(corrected));
    if (result.recordCount === 0) throw new Error(result.reading.reason);
    setInput(corrected);
  };
  const chooseRunnerUp = useAction(correct);

  return (
    <div className="side-by-side">
      <div className="stack">
        <Findings preview={preview} />
        <ReadingChoices input={input} preview={preview} onChange={setInput} />
        {tracking.error && <Notice tone="danger">{tracking.error.message}</Notice>}
        <div className="row">
          <Button
            variant="primary"
            icon={Plus}
            isDisabled={recordCount === 0 && !isEmptyList(preview)}
            isPending={tracking.isPending || isStale}
            onPress={() => tracking.mutate()}
          >
            {isUnsure(preview) ? 'Track anyway' : 'Track'}
          </Button>
          {reading.status === 'blocked' && logIn}
          <AdvancedButton input={input} setInput={setInput} preview={preview} />
          {input.hints && (
            <Button variant="quiet" icon={Undo2} onPress={() => setInput({ ...input, hints: undefined })}>
              Undo my corrections
            </Button>
          )}
        </div>
        <RunnersUp reading={reading} onChoose={chooseRunnerUp.mutate} />
      </div>
      <PickingPanel
        title="On the page"
        page={{ preview: whatToRead(input) }}
        kind={reading.kind}
        onPicked={correct}
      />
    </div>
  );
}

/** One address: what was found and where, the ways to correct it, and the button that tracks it. */
export function Candidate({ url, onTracked }: CandidateProps): ReactNode {
  const [input, setInput] = useState<SourceInput>({ url });
  const query = useQuery({ ...previewQuery(input), placeholderData: keepPreviousData });
  const logIn = <LogInButton url={input.url} retry={query.refetch} />;
  const shared = { input, setInput };

  if (query.data) {
    return (
      <Previewed
        {...shared}
        preview={query.data}
        isStale={query.isFetching}
        logIn={logIn}
        onTracked={onTracked}
      />
    );
  }
  if (!query.error) return <Loading>Reading the page…</Loading>;
  return (
    <>
      <Notice tone="danger">{query.error.message}</Notice>
      {(input.url.includes('{') || input.guide) && (
        <GuideOptionsFields
          url={input.url}
          value={input.guide}
          onChange={(address, guide) => setInput({ ...input, url: address, guide })}
        />
      )}
      <div className="row">
        <Button onPress={() => void query.refetch()}>Try again</Button>
        {logIn}
        <AdvancedButton {...shared} />
        {Object.keys(input).length > 1 && (
          <Button variant="quiet" icon={Undo2} onPress={() => setInput({ url })}>
            Undo my changes
          </Button>
        )}
      </div>
    </>
  );
}
