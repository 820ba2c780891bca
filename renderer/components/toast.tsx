import { X } from 'lucide-react';
import type { ReactNode } from 'react';
import {
  Text,
  UNSTABLE_Toast as Toast,
  UNSTABLE_ToastContent as ToastContent,
  UNSTABLE_ToastQueue as ToastQueue,
  UNSTABLE_ToastRegion as ToastRegion,
} from 'react-aria-components';
import { Button } from './button.tsx';
import './toast.css';

interface ToastMessage {
  text: string;
  undo?: () => void;
  topic?: string;
}

const SHOWN_MILLISECONDS = 6000;
const SHOWN_WITH_UNDO_MILLISECONDS = 15_000;

const queue = new ToastQueue<ToastMessage>({ maxVisibleToasts: 3 });

/** Says briefly what happened, and offers to take it back when `undo` is given. It replaces any toast of its `topic`. */
export function showToast(text: string, undo?: () => void, topic?: string): void {
  for (const { key, content } of queue.visibleToasts) if (topic && content.topic === topic) queue.close(key);
  queue.add({ text, undo, topic }, { timeout: undo ? SHOWN_WITH_UNDO_MILLISECONDS : SHOWN_MILLISECONDS });
}

/** Takes back the newest change whose toast still offers that. */
export function undoLatest(): void {
  const toast = queue.visibleToasts.find(({ content }) => content.undo);
  if (!toast) return;
  queue.close(toast.key);
  toast.content.undo?.();
}

export function Toasts(): ReactNode {
  return (
    <ToastRegion queue={queue} className="toasts">
      {({ toast }) => (
        <Toast toast={toast} className="toast">
          <ToastContent>
            <Text slot="title">{toast.content.text}</Text>
          </ToastContent>
          {toast.content.undo && (
            <Button slot="close" aria-label="Undo" onPress={toast.content.undo}>
              Undo
            </Button>
          )}
          <Button slot="close" variant="quiet" icon={X} />
        </Toast>
      )}
    </ToastRegion>
  );
}
