import { useQuery } from '@tanstack/react-query';
import { ListChecks } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { SourceChanges } from '../../src/tracker/sources/input.ts';
import { useAction, useChange } from '../api/action.ts';
import { api, unwrap, withId } from '../api/client.ts';
import type { SourceDetails } from '../api/queries.ts';
import { Button } from '../components/button.tsx';
import { Loading } from '../components/loaded.tsx';
import { Notice } from '../components/notice.tsx';
import { showToast } from '../components/toast.tsx';
import { changeSource } from '../sources/requests.ts';
import { chosenOf, GuideChoice } from './guide-choice.tsx';
import { GuideOptionsFields } from './guide-options.tsx';

/** The site is asked for its channels only once the user wants to change them. */
function ChoiceEditor({ source, onDone }: { source: SourceDetails; onDone: () => void }): ReactNode {
  const [guide, setGuide] = useState(source.options.guide);
  const { data: navigation, error } = useQuery({
    queryKey: ['preview', 'guide offer', source.id],
    queryFn: () => unwrap(api.sources[':id']['guide-offer'].$get(withId(source.id))),
    staleTime: 'static',
    gcTime: 0,
  });
  const chosen = navigation && chosenOf(navigation, guide);
  const save = useChange(async () => {
    await changeSource(source.id, { guide: chosen });
    showToast('Saved. The guide is being fetched again.');
    onDone();
  });
  const isOpen = navigation && (navigation.hasDays || navigation.channels.length > 0);
  const failure = error ?? save.error;
  return (
    <>
      {!navigation && !error && <Loading>Reading the page…</Loading>}
      {navigation && !isOpen && <p className="muted">The page leads to no other channels or days.</p>}
      {navigation && (
        <GuideChoice url={source.url} navigation={navigation} value={guide} onChange={setGuide} />
      )}
      {failure && <Notice tone="danger">{failure.message}</Notice>}
      <div className="row">
        {isOpen && (
          <Button
            variant="primary"
            isDisabled={chosen?.channels?.length === 0}
            isPending={save.isPending}
            onPress={() => save.mutate()}
          >
            Save
          </Button>
        )}
        <Button onPress={onDone}>Cancel</Button>
      </div>
    </>
  );
}

/** What a tracked guide fetches, and the ways to change that. */
export function SourceGuideChoice({ source }: { source: SourceDetails }): ReactNode {
  const [isChoosing, setChoosing] = useState(false);
  const change = useAction((changes: SourceChanges) => changeSource(source.id, changes));
  const {
    url,
    options: { guide = {} },
  } = source;
  const { pages, days, lists, form } = guide;
  if (isChoosing) {
    return (
      <div className="stack">
        <ChoiceEditor source={source} onDone={() => setChoosing(false)} />
      </div>
    );
  }
  const names = pages?.map(({ name }) => name).join(', ');
  return (
    <div className="stack">
      {(lists ?? form) ? (
        <GuideChoice
          url={url}
          navigation={undefined}
          value={guide}
          onChange={(changed) => change.mutate({ guide: changed })}
        />
      ) : (
        <>
          {(names ?? days) && (
            <p>
              Fetches {(days ?? 1) === 1 ? 'today' : `${days} days`}
              {names && ` of ${names}`}.
            </p>
          )}
          <div className="row">
            <Button icon={ListChecks} onPress={() => setChoosing(true)}>
              Choose channels and days…
            </Button>
          </div>
        </>
      )}
      <GuideOptionsFields
        url={url}
        value={guide}
        onChange={(changed = {}) => change.mutate({ guide: changed })}
      />
    </div>
  );
}
