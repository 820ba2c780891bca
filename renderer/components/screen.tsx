import { ChevronLeft } from 'lucide-react';
import { type ReactNode, useId } from 'react';
import { Link } from 'wouter';
import './screen.css';

interface ScreenProps {
  title: string;
  subtitle?: ReactNode;
  picture?: ReactNode;
  /** The screen that this one is reached from. */
  parent?: { to: string; label: ReactNode };
  actions?: ReactNode;
  /** Takes exactly the window's height and width, for content that scrolls by itself. */
  fill?: boolean;
  /** Keeps lines short, for a screen of sentences and forms. */
  narrow?: boolean;
  children: ReactNode;
}

/** The frame of a screen: its heading, the window's title and its main actions. */
export function Screen({
  title,
  subtitle,
  picture,
  parent,
  actions,
  fill,
  narrow,
  children,
}: ScreenProps): ReactNode {
  return (
    <div className="screen" data-fill={fill || undefined} data-narrow={narrow || undefined}>
      <title>{`${title} · Tidemark`}</title>
      <header className="screen-header">
        {picture}
        <div className="screen-heading">
          {parent && (
            <Link to={parent.to} className="screen-parent">
              <ChevronLeft />
              <span className="truncate">{parent.label}</span>
            </Link>
          )}
          <h1 dir="auto" title={title}>
            {title}
          </h1>
          {subtitle && <div className="muted">{subtitle}</div>}
        </div>
        {actions && <div className="row">{actions}</div>}
      </header>
      {children}
    </div>
  );
}

interface PanelProps {
  title: string;
  actions?: ReactNode;
  /** Lets a table or a list run to the edges. */
  flush?: boolean;
  children: ReactNode;
}

/** A titled part of a screen. */
export function Panel({ title, actions, flush, children }: PanelProps): ReactNode {
  const titleId = useId();
  return (
    <section className="panel" aria-labelledby={titleId}>
      <div className="panel-header">
        <h2 id={titleId}>{title}</h2>
        {actions && <div className="row">{actions}</div>}
      </div>
      <div className={flush ? undefined : 'panel-body stack'}>{children}</div>
    </section>
  );
}
