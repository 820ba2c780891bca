import type { ReactNode } from 'react';
import './item-list.css';

/** A short list inside a flush panel, for things that are sentences more than columns. */
export function ItemList({ children }: { children: ReactNode }): ReactNode {
  return <ul className="item-list">{children}</ul>;
}

export function Item({ actions, children }: { actions?: ReactNode; children: ReactNode }): ReactNode {
  return (
    <li>
      <div className="item-text">{children}</div>
      {actions && <div className="row">{actions}</div>}
    </li>
  );
}
