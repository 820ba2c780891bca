import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useEffect, useEffectEvent, useState } from 'react';
import { api, unwrap } from '../api/client.ts';
import { Checkbox } from '../components/fields.tsx';
import { Loaded } from '../components/loaded.tsx';
import { formatCount } from '../../src/text/format-number.ts';
import { disarm, dropStyles, listenForPicks, loadAssets, showPick } from './frame.ts';
import { ASK_ONCE } from './queries.ts';
import './workbench.css';

interface PagePreviewProps {
  /** Of a page from `useOpenedPage`. */
  id: string;
  /** The element to outline, by its node's index. */
  node?: number;
  onPick: (node: number) => void;
}

function Frame({
  id,
  node,
  onPick,
  html,
  isCut,
}: PagePreviewProps & { html: string; isCut: boolean }): ReactNode {
  const [page, setPage] = useState<Document>();
  const [isStyled, setStyled] = useState(true);
  const [waiting, setWaiting] = useState(0);
  const pick = useEffectEvent(onPick);

  useEffect(() => {
    if (!page) return undefined;
    const showing = new AbortController();
    if (isStyled) loadAssets(page, id, setWaiting, showing.signal);
    else dropStyles(page, showing.signal);
    listenForPicks(page, (picked) => pick(picked), showing.signal);
    return () => showing.abort();
  }, [page, id, isStyled]);
  useEffect(() => page && showPick(page, node), [page, node]);

  return (
    <div className="pane">
      {/* The frame shares our origin so that picks can be read from it. It must never be allowed scripts. */}
      <iframe
        className="page-preview"
        title="The page, without its scripts"
        sandbox="allow-same-origin"
        srcDoc={html}
        onLoad={({ currentTarget: { contentDocument } }) => {
          if (contentDocument) disarm(contentDocument);
          setPage(contentDocument ?? undefined);
        }}
      />
      <div className="pane-footer row">
        <Checkbox isSelected={isStyled} onChange={setStyled}>
          Styles and pictures
        </Checkbox>
        <span className="push muted small">
          {isStyled && waiting > 0 ? `Loading ${formatCount(waiting, 'file')}…` : 'Scripts do not run here.'}
          {isCut && ' The end is left out; the tree has all of it.'}
        </span>
      </div>
    </div>
  );
}

/** A page as it looks. It runs nothing, and its styles and pictures come through the tracker while it is shown. */
export function PagePreview(props: PagePreviewProps): ReactNode {
  const { id } = props;
  const query = useQuery({
    queryKey: ['workbench', id, 'preview'],
    queryFn: () => unwrap(api.workbench.preview.$post({ json: { id } })),
    ...ASK_ONCE,
  });
  return <Loaded query={query}>{(preview) => <Frame key={id} {...props} {...preview} />}</Loaded>;
}
