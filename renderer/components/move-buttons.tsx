import { ArrowDown, ArrowUp } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button } from './button.tsx';

interface MoveButtonsProps {
  name: string;
  isFirst: boolean;
  isLast: boolean;
  onMove: (step: -1 | 1) => void;
}

/** Moves a row up or down by one place. */
export function MoveButtons({ name, isFirst, isLast, onMove }: MoveButtonsProps): ReactNode {
  return (
    <>
      <Button
        variant="quiet"
        icon={ArrowUp}
        aria-label={`Move ${name} up`}
        isDisabled={isFirst}
        onPress={() => onMove(-1)}
      />
      <Button
        variant="quiet"
        icon={ArrowDown}
        aria-label={`Move ${name} down`}
        isDisabled={isLast}
        onPress={() => onMove(1)}
      />
    </>
  );
}
