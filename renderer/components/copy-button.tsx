import { Copy } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button } from './button.tsx';
import { showToast } from './toast.tsx';

interface CopyButtonProps {
  text: string;
  /** What the text is, such as "address". */
  noun: string;
  children: ReactNode;
}

export function CopyButton({ text, noun, children }: CopyButtonProps): ReactNode {
  const copy = async (): Promise<void> => {
    try {
      // There is no clipboard where the screens come over plain HTTP.
      await navigator.clipboard.writeText(text);
      showToast(`The ${noun} is copied.`);
    } catch {
      showToast(`Select the ${noun} and copy it by hand.`);
    }
  };
  return (
    <Button variant="primary" icon={Copy} onPress={() => void copy()}>
      {children}
    </Button>
  );
}
