import { refreshScreens } from '../api/client.ts';
import { showToast } from '../components/toast.tsx';

/** Says what was done, and offers the request that takes it back. It outlives the screen that made the change. */
export function offerUndo(text: string, undo: () => Promise<unknown>): void {
  showToast(text, () => void undo().then(refreshScreens, ({ message }: Error) => showToast(message)));
}
