import { ArrowUpRight } from 'lucide-react';
import type { ReactNode } from 'react';

interface ExternalLinkProps {
  href: string;
  className?: string;
  children: ReactNode;
}

/** Opens in the user's browser. Pages supply these addresses, so only web ones become links. */
export function ExternalLink({ href, className, children }: ExternalLinkProps): ReactNode {
  if (!/^https?:\/\//i.test(href)) return null;
  return (
    <a href={href} target="_blank" rel="noreferrer" className={className}>
      {children}
      <ArrowUpRight />
    </a>
  );
}
