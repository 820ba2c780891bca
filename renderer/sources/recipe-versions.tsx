import { History, Undo2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { shortAddress } from '../../src/text/format-address.ts';
import { useAction } from '../api/action.ts';
import type { SourceDetails } from '../api/queries.ts';
import { Badge } from '../components/badge.tsx';
import { Button } from '../components/button.tsx';
import { FormDialog } from '../components/form-dialog.tsx';
import { ItemList, Item } from '../components/item-list.tsx';
import { Panel } from '../components/screen.tsx';
import { showToast } from '../components/toast.tsx';
import { formatDateTime } from '../../src/text/format-time.ts';
import { undoVersion } from '../review/repairs.ts';
import { ExportLink } from '../transfer/export-link.tsx';
import { RecipeEditor } from './recipe-editor.tsx';
import { ReplayDialog } from './replay-dialog.tsx';

type Version = SourceDetails['recipes'][number];

const ORIGINS: Record<Version['origin'], string> = {
  learned: 'Learned from the page',
  repaired: 'Adapted to a new layout',
  user: 'Changed by you',
};

function UndoButton({ sourceId, version }: { sourceId: number; version: Version }): ReactNode {
  const { id, at, formerUrl } = version;
  const [isAsking, setAsking] = useState(false);
  const undo = async (): Promise<void> => {
    await undoVersion(sourceId, id);
    showToast('The change is undone, and the values that it read are withdrawn.');
  };
  const { mutate, isPending } = useAction(undo);
  return (
    <>
      {/* Any other undo keeps the snapshots, so nothing is lost by it. */}
      <Button icon={Undo2} isPending={isPending} onPress={() => (formerUrl ? setAsking(true) : mutate())}>
        Undo change
      </Button>
      {isAsking && formerUrl && (
        <FormDialog
          title="Go back to the old address?"
          submitLabel="Go back"
          submit={undo}
          onClose={() => setAsking(false)}
        >
          <p>
            The source returns to {shortAddress(formerUrl)}. Its checks since {formatDateTime(at)} were of the
            new address, so they are deleted with their values, for good.
          </p>
        </FormDialog>
      )}
    </>
  );
}

/** The ways in which the page has been read, newest first. */
export function RecipeVersions({ source }: { source: SourceDetails }): ReactNode {
  const [opened, setOpened] = useState<Version>();
  const [isReplaying, setReplaying] = useState(false);
  const canUndo = source.recipes.some(({ id, undoneAt }) => id < source.recipeId && undoneAt === null);
  const actionsFor = (version: Version): ReactNode => (
    <>
      {version.id === source.recipeId && canUndo && <UndoButton sourceId={source.id} version={version} />}
      <Button variant="quiet" onPress={() => setOpened(version)}>
        {version.id === source.recipeId ? 'Edit recipe…' : 'Show recipe…'}
      </Button>
    </>
  );
  const actions = (
    <>
      {/* A guide keeps no history to correct. */}
      {source.kind !== 'guide' && (
        <Button icon={History} onPress={() => setReplaying(true)}>
          Read past snapshots again…
        </Button>
      )}
      <ExportLink format="recipe" sourceId={source.id} label="Share" />
    </>
  );
  return (
    <Panel title="Versions" actions={actions} flush>
      <ItemList>
        {source.recipes.map((version) => (
          <Item key={version.id} actions={actionsFor(version)}>
            <div className="row">
              <strong>{ORIGINS[version.origin]}</strong>
              <span className="muted">{formatDateTime(version.at)}</span>
              {version.id === source.recipeId && <Badge tone="accent">In use</Badge>}
              {version.undoneAt !== null && <Badge>Undone</Badge>}
            </div>
            {version.reason && <p className="muted">{version.reason}</p>}
          </Item>
        ))}
      </ItemList>
      {opened && (
        <RecipeEditor
          source={source}
          title={`Recipe of ${formatDateTime(opened.at)}`}
          initial={opened.json}
          onClose={() => setOpened(undefined)}
        />
      )}
      {isReplaying && <ReplayDialog source={source} onClose={() => setReplaying(false)} />}
    </Panel>
  );
}
