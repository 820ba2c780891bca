import { Ellipsis, type LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { Menu, MenuItem, MenuTrigger, Popover } from 'react-aria-components';
import { Button } from './button.tsx';
import './popover.css';

export interface MenuAction {
  label: string;
  icon: LucideIcon;
  run: () => void;
}

/** The less common actions on a thing, behind one button. */
export function ActionMenu({ label, actions }: { label: string; actions: MenuAction[] }): ReactNode {
  return (
    <MenuTrigger>
      <Button variant="quiet" icon={Ellipsis} aria-label={label} />
      <Popover className="popover" offset={4} placement="bottom end">
        <Menu className="popover-list">
          {actions.map((action) => (
            <MenuItem
              key={action.label}
              className="popover-item"
              textValue={action.label}
              onAction={() => action.run()}
            >
              <action.icon className="muted" />
              {action.label}
            </MenuItem>
          ))}
        </Menu>
      </Popover>
    </MenuTrigger>
  );
}
