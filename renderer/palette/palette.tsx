import { Search } from 'lucide-react';
import { type KeyboardEvent, type ReactNode, useEffect, useRef, useState } from 'react';
import * as Aria from 'react-aria-components';
import { Keys } from '../components/keys.tsx';
import type { Programme } from '../guide/data.ts';
import { ProgrammeDialog } from '../guide/dialogs/programme-dialog.tsx';
import { type Command, useCommands } from './commands.ts';
import { useSearchResults } from './search-results.ts';
import './palette.css';

interface PaletteProps {
  onShowShortcuts: () => void;
  onClose: () => void;
}

function CommandItem({ command, onRun }: { command: Command; onRun: () => void }): ReactNode {
  const { id, label, icon: Icon, note, keys } = command;
  return (
    <Aria.ListBoxItem id={id ?? label} className="popover-item" textValue={label} onAction={onRun}>
      <Icon className="muted" />
      <span className="truncate">
        <bdi>{label}</bdi>
      </span>
      {note && <span className="truncate muted small palette-note">{note}</span>}
      {keys && <Keys keys={keys} />}
    </Aria.ListBoxItem>
  );
}

function Finder({
  onShowShortcuts,
  onOpenProgramme,
  onClose,
}: PaletteProps & { onOpenProgramme: (programme: Programme) => void }): ReactNode {
  const [typed, setTyped] = useState('');
  const text = typed.trim();
  const commands = useCommands(text, onShowShortcuts);
  const { sections, isSearching, error } = useSearchResults(text, onOpenProgramme);
  const shown = Object.entries({ ...commands, ...sections }).filter(([, items]) => items.length > 0);
  const nothing = error?.message ?? 'Nothing matches. Try fewer words, or paste an address to track it.';
  const run = (command: Command): void => {
    onClose();
    command.run();
  };

  // An Enter that comes before any result is marked waits for the first, unless more is typed.
  const list = useRef<HTMLDivElement>(null);
  const [isEntered, setEntered] = useState(false);
  const onEnter = (event: KeyboardEvent): void => {
    if (event.key !== 'Enter' || event.nativeEvent.isComposing || text === '') return;
    event.preventDefault();
    event.stopPropagation();
    const key = list.current?.querySelector<HTMLElement>('[data-focused][data-key]')?.dataset.key;
    const marked = shown.flatMap(([, items]) => items).find(({ id, label }) => (id ?? label) === key);
    if (marked) run(marked);
    else setEntered(true);
  };
  const first = Object.values(commands).flat()[0] ?? (isSearching ? undefined : shown[0]?.[1][0]);
  useEffect(() => {
    if (isEntered && first) run(first);
  });
  const type = (next: string): void => {
    setTyped(next);
    setEntered(false);
  };
  return (
    <Aria.Autocomplete inputValue={typed} onInputChange={type}>
      <Aria.TextField aria-label="Search, or run a command" className="palette-field" autoFocus>
        <Search className="muted" />
        <Aria.Input placeholder="A product, programme, channel or command" onKeyDownCapture={onEnter} />
      </Aria.TextField>
      <Aria.ListBox
        ref={list}
        aria-label="Results"
        className="popover-list"
        renderEmptyState={() => <p className="muted palette-empty">{isSearching ? 'Searching…' : nothing}</p>}
      >
        {shown.map(([heading, items]) => (
          <Aria.ListBoxSection key={heading} id={`section ${heading}`}>
            <Aria.Header className="field-label">{heading}</Aria.Header>
            {items.map((command) => (
              <CommandItem key={command.id ?? command.label} command={command} onRun={() => run(command)} />
            ))}
          </Aria.ListBoxSection>
        ))}
      </Aria.ListBox>
    </Aria.Autocomplete>
  );
}

/** One box that reaches every screen, action, product, source, channel, saved search and programme. */
export function Palette({ isOpen, ...props }: PaletteProps & { isOpen: boolean }): ReactNode {
  const [programme, setProgramme] = useState<Programme>();
  return (
    <>
      <Aria.ModalOverlay
        className="dialog-backdrop"
        isOpen={isOpen}
        isDismissable
        onOpenChange={props.onClose}
      >
        <Aria.Modal className="dialog palette">
          <Aria.Dialog aria-label="Command palette">
            <Finder {...props} onOpenProgramme={setProgramme} />
          </Aria.Dialog>
        </Aria.Modal>
      </Aria.ModalOverlay>
      {programme && <ProgrammeDialog programme={programme} onClose={() => setProgramme(undefined)} />}
    </>
  );
}
