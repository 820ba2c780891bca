import type { ReactNode } from 'react';
import './figures.css';

/** A row of headline figures. */
export function Figures({ children }: { children: ReactNode }): ReactNode {
  return <dl className="figures">{children}</dl>;
}

export function Figure({
  label,
  note,
  children,
}: {
  label: string;
  note?: ReactNode;
  children: ReactNode;
}): ReactNode {
  return (
    <div>
      <dt className="muted small">{label}</dt>
      <dd className="figure-value">{children}</dd>
      {note && <dd className="muted small">{note}</dd>}
    </div>
  );
}
