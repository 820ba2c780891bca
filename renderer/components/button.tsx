import { LoaderCircle, type LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button as AriaButton, type ButtonProps as AriaButtonProps } from 'react-aria-components';
import { Link } from 'wouter';
import './button.css';

interface Look {
  variant?: 'primary' | 'plain' | 'quiet';
  icon?: LucideIcon;
  /** Leave out for an icon alone, and give an `aria-label`. */
  children?: ReactNode;
}

type ButtonProps = Look & Omit<AriaButtonProps, 'children' | 'className'>;

export function Button({ variant = 'plain', icon: Icon, children, ...props }: ButtonProps): ReactNode {
  return (
    <AriaButton {...props} className="button" data-variant={variant} data-icon-only={!children || undefined}>
      {props.isPending ? <LoaderCircle className="spinning" /> : Icon && <Icon />}
      {children}
    </AriaButton>
  );
}

interface LinkButtonProps extends Look {
  to: string;
  /** Kept in the history with the screen that it opens. */
  state?: object;
  onClick?: () => void;
}

/** A link to another screen that looks like a button. */
export function LinkButton({ variant = 'plain', icon: Icon, children, ...link }: LinkButtonProps): ReactNode {
  return (
    <Link {...link} className="button" data-variant={variant}>
      {Icon && <Icon />}
      {children}
    </Link>
  );
}
