import { Download, GitMerge, Rss, Trash2, Upload } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { Link } from 'wouter';
import { offerUndo, useAction } from '../api/action.ts';
import { api, isBesideOwnData, unwrap, withId } from '../api/client.ts';
import { useNow } from '../api/status.ts';
import { Badge } from '../components/badge.tsx';
import { Button } from '../components/button.tsx';
import { Dialog } from '../components/dialog.tsx';
import { Item, ItemList } from '../components/item-list.tsx';
import { ActionMenu } from '../components/menu.tsx';
import { MoveButtons } from '../components/move-buttons.tsx';
import { Panel } from '../components/screen.tsx';
import type { Lineup, GuideOverview } from './data.ts';
import { extentOf } from './days.ts';
import { FeedDialog } from './dialogs/feed-dialog.tsx';
import { StationsDialog } from './dialogs/stations-dialog.tsx';
import { ImportButton, ImportNotice } from './import-button.tsx';
import { PlaylistsPanel } from './playlists.tsx';

function setDeleted({ id }: Lineup, deleted: boolean): Promise<unknown> {
  return unwrap(api.guide.lineups[':id'].$patch({ ...withId(id), json: { deleted } }));
}

function LineupItem({
  overview: { lineups, channels },
  index,
}: {
  overview: GuideOverview;
  index: number;
}): ReactNode {
  const now = useNow();
  const [isMatching, setMatching] = useState(false);
  const [isUpdating, setUpdating] = useState(false);
  const lineup = lineups[index]!;
  const { id, sourceId, name, channelCount, endsAt, isRunningOut } = lineup;
  const move = useAction((step: number) => {
    const ids = lineups
      .map((each) => each.id)
      .toSpliced(index, 1)
      .toSpliced(index + step, 0, id);
    return unwrap(api.guide.lineups.priority.$put({ json: { ids } }));
  });
  const remove = useAction(async () => {
    await setDeleted(lineup, true);
    offerUndo(`Removed ${name}.`, () => setDeleted(lineup, false));
  });
  const more = [
    { label: 'Match channels', icon: GitMerge, run: () => setMatching(true) },
    ...(sourceId === null
      ? [
          { label: 'Update from a file', icon: Upload, run: () => setUpdating(true) },
          { label: 'Remove', icon: Trash2, run: () => remove.mutate() },
        ]
      : []),
  ];
  const actions = (
    <>
      {isRunningOut && <Badge tone="warning">{endsAt > now ? 'Running out' : 'Has run out'}</Badge>}
      <MoveButtons
        name={name}
        isFirst={index === 0}
        isLast={index === lineups.length - 1}
        onMove={move.mutate}
      />
      <ActionMenu label={`More for ${name}`} actions={more} />
    </>
  );
  return (
    <Item actions={actions}>
      <strong>
        {sourceId === null ? (
          <bdi>{name}</bdi>
        ) : (
          <Link to={`/sources/${sourceId}`}>
            <bdi>{name}</bdi>
          </Link>
        )}
      </strong>
      <div className="muted small">
        {sourceId === null && 'Imported file · '}
        {extentOf(channelCount, endsAt)}
      </div>
      {isMatching && (
        <StationsDialog lineup={lineup} channels={channels} onClose={() => setMatching(false)} />
      )}
      {isUpdating && (
        <Dialog title={`Update ${name}`} onClose={() => setUpdating(false)}>
          <p>The file’s programmes replace this guide’s, over the hours that the file covers.</p>
          <div className="row end">
            <ImportButton choices={{ update: name }} onDone={() => setUpdating(false)} />
          </div>
        </Dialog>
      )}
    </Item>
  );
}

function ImportActions({ overview }: { overview: GuideOverview }): ReactNode {
  const [isAdding, setAdding] = useState(false);
  const more = [{ label: 'Import as a new guide', icon: Upload, run: () => setAdding(true) }];
  return (
    <>
      <ImportButton />
      {overview.lineups.some(({ sourceId }) => sourceId === null) && (
        <ActionMenu label="More ways to import" actions={more} />
      )}
      {isAdding && (
        <Dialog title="Import as a new guide" onClose={() => setAdding(false)}>
          <p>The file becomes a guide of its own, however like an earlier one it is.</p>
          <div className="row end">
            <ImportButton choices={{ as: 'new' }} onDone={() => setAdding(false)} />
          </div>
        </Dialog>
      )}
    </>
  );
}

/** Where the guide comes from, in order of priority, and the ways to take it elsewhere. */
export function LineupsView({ overview }: { overview: GuideOverview }): ReactNode {
  const [showsFeed, setShowsFeed] = useState(false);
  // The feed gives the user's own guide, and never the sample data beside it.
  const hasFeed = !isBesideOwnData;
  return (
    <>
      <ImportNotice />
      <Panel title="Sources, by priority" actions={<ImportActions overview={overview} />} flush>
        <p className="muted guide-panel-note">
          Where several carry a channel, the highest is shown, and the others fill the hours that it lacks.
        </p>
        <ItemList>
          {overview.lineups.map(({ id }, index) => (
            <LineupItem key={id} overview={overview} index={index} />
          ))}
        </ItemList>
      </Panel>
      <Panel title="Use this guide elsewhere">
        <p className="muted">
          The merged guide as XMLTV: a file, or an address that a media centre keeps fetching.
        </p>
        <div className="row">
          <a className="button" href={api.guide.xmltv.$url().href} download>
            <Download />
            Export XMLTV
          </a>
          {hasFeed && (
            <Button icon={Rss} onPress={() => setShowsFeed(true)}>
              Feed address
            </Button>
          )}
        </div>
      </Panel>
      <PlaylistsPanel channels={overview.channels} />
      {showsFeed && <FeedDialog onClose={() => setShowsFeed(false)} />}
    </>
  );
}
