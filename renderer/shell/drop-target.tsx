import { Download } from 'lucide-react';
import { type ReactNode, useEffect, useState } from 'react';
import { previewAddresses } from '../sources/add/navigation.ts';
import { EmptyState } from '../components/empty-state.tsx';
import { showToast } from '../components/toast.tsx';
import { openFileIn, screenFor } from './dropped-file.ts';

/** Text and links that are dropped on a field belong to the field. */
function isForWindow({ dataTransfer, target }: DragEvent): boolean {
  const types = dataTransfer?.types ?? [];
  const isOnField = target instanceof Element && target.closest('input, textarea') !== null;
  return types.includes('Files') || (types.includes('text/uri-list') && !isOnField);
}

async function openDropped(data: DataTransfer): Promise<void> {
  // A linked image that is dragged from a page comes as a file too.
  const links = data
    .getData('text/uri-list')
    .split(/\r?\n/)
    .filter((line) => /^https?:/i.test(line));
  if (links.length > 0) return previewAddresses(links.join('\n'));
  const [file, ...others] = data.files;
  if (!file) return showToast('Only web addresses and files can be dropped here.');
  if (others.length > 0) showToast(`One file is opened at a time, and this is ${file.name}.`);
  openFileIn(location.hash === '#/workbench' ? '/workbench' : await screenFor(file), file);
}

/** Makes the whole window take links and files, and says so while one is held over it. */
export function DropTarget(): ReactNode {
  const [isHeldOver, setHeldOver] = useState(false);
  useEffect(() => {
    let isFromHere = false;
    const hold = (event: DragEvent): void => {
      const isTaken = !isFromHere && isForWindow(event);
      if (isTaken) event.preventDefault();
      setHeldOver(isTaken);
    };
    const drop = (event: DragEvent): void => {
      setHeldOver(false);
      if (event.defaultPrevented || isFromHere || !isForWindow(event)) return;
      event.preventDefault();
      void openDropped(event.dataTransfer!);
    };
    const listening = new AbortController();
    window.addEventListener('dragstart', () => (isFromHere = true), listening);
    window.addEventListener('dragend', () => (isFromHere = false), listening);
    window.addEventListener('dragover', hold, listening);
    window.addEventListener('dragleave', (event) => event.relatedTarget ?? setHeldOver(false), listening);
    window.addEventListener('drop', drop, listening);
    return () => listening.abort();
  }, []);
  if (!isHeldOver) return null;
  return (
    <div className="drop-target">
      <EmptyState icon={Download} title="Drop it anywhere">
        A link is tracked, a saved page opens in the workbench, and any other file is imported. You see a
        preview first.
      </EmptyState>
    </div>
  );
}
