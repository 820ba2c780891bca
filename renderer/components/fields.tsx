import { Check, ChevronDown, Search, X } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import * as Aria from 'react-aria-components';
import './fields.css';
import './popover.css';

export interface Option<Id extends string> {
  id: Id;
  label: string;
}

interface Labelled {
  label: string;
  /** Keeps the label for screen readers alone. */
  hideLabel?: boolean;
}

function FieldLabel({ label, hideLabel }: Labelled): ReactNode {
  return <Aria.Label className={hideLabel ? 'visually-hidden' : 'field-label'}>{label}</Aria.Label>;
}

interface TextFieldProps extends Labelled, Omit<Aria.TextFieldProps, 'children' | 'className'> {
  placeholder?: string;
  description?: string;
  /** Makes it a text area of this height. */
  rows?: number;
}

export function TextField({
  label,
  hideLabel,
  placeholder,
  description,
  rows,
  ...props
}: TextFieldProps): ReactNode {
  return (
    <Aria.TextField {...props} className="field">
      <FieldLabel label={label} hideLabel={hideLabel} />
      {rows ? (
        <Aria.TextArea className="input" placeholder={placeholder} rows={rows} />
      ) : (
        <Aria.Input className="input" placeholder={placeholder} />
      )}
      {description && (
        <Aria.Text slot="description" className="muted small">
          {description}
        </Aria.Text>
      )}
    </Aria.TextField>
  );
}

interface SearchFieldProps {
  label: string;
  value: string;
  onChange: (value: string) => void;
}

/** The screen's search box, which the "/" key reaches. */
export function SearchField({ label, value, onChange }: SearchFieldProps): ReactNode {
  return (
    <Aria.SearchField aria-label={label} value={value} onChange={onChange} className="search-field">
      <Search />
      <Aria.Input className="input" placeholder={label} />
      <Aria.Button>
        <X />
      </Aria.Button>
    </Aria.SearchField>
  );
}

interface ChoiceProps<Id extends string> extends Labelled {
  options: readonly Option<Id>[];
  value: Id;
  onChange: (value: Id) => void;
}

function OptionList({ options }: { options?: readonly Option<string>[] }): ReactNode {
  return (
    <Aria.Popover className="popover" offset={4} placement="bottom start">
      <Aria.ListBox items={options} className="popover-list">
        {(option) => (
          <Aria.ListBoxItem className="popover-item" textValue={option.label}>
            {option.label}
            <Check className="popover-check" />
          </Aria.ListBoxItem>
        )}
      </Aria.ListBox>
    </Aria.Popover>
  );
}

export function Select<Id extends string>({
  options,
  value,
  onChange,
  ...label
}: ChoiceProps<Id>): ReactNode {
  return (
    <Aria.Select className="field" value={value} onChange={(id) => onChange(id as Id)}>
      <FieldLabel {...label} />
      <Aria.Button className="input select-button">
        <Aria.SelectValue className="truncate">{({ selectedText }) => selectedText}</Aria.SelectValue>
        <ChevronDown />
      </Aria.Button>
      <OptionList options={options} />
    </Aria.Select>
  );
}

interface ComboBoxProps<Id extends string> extends Omit<ChoiceProps<Id>, 'value'> {
  value: Id | null;
  placeholder?: string;
}

/** Thousands take seconds to draw. There is room for every time zone, and typing reaches the rest. */
const MOST_OPTIONS = 500;

/** A choice among too many options to scroll through: typing narrows them. */
export function ComboBox<Id extends string>({
  options,
  value,
  placeholder,
  onChange,
  ...label
}: ComboBoxProps<Id>): ReactNode {
  const { contains } = Aria.useFilter({ sensitivity: 'base' });
  const [text, setText] = useState('');
  const chosen = options.find(({ id }) => id === value);
  const typed = text === chosen?.label ? '' : text;
  const matches = options.values().filter((option) => contains(option.label, typed));
  return (
    <Aria.ComboBox
      className="field"
      defaultItems={[...new Set([...matches.take(MOST_OPTIONS), ...(chosen ? [chosen] : [])])]}
      onInputChange={setText}
      value={value}
      onChange={(id) => id !== null && id !== value && onChange(id as Id)}
      menuTrigger="focus"
    >
      <FieldLabel {...label} />
      <Aria.Input
        className="input"
        placeholder={placeholder}
        // React Aria also makes up such events as the list narrows, which would select what is being typed.
        onFocus={(event) => event.isTrusted && event.currentTarget.select()}
      />
      <OptionList />
    </Aria.ComboBox>
  );
}

/** A choice among a few options, all in view. */
export function Segmented<Id extends string>({
  label,
  options,
  value,
  onChange,
}: ChoiceProps<Id>): ReactNode {
  return (
    <Aria.ToggleButtonGroup
      aria-label={label}
      className="segmented"
      disallowEmptySelection
      selectedKeys={[value]}
      onSelectionChange={([id]) => onChange(id as Id)}
    >
      {options.map((option) => (
        <Aria.ToggleButton key={option.id} id={option.id}>
          {option.label}
        </Aria.ToggleButton>
      ))}
    </Aria.ToggleButtonGroup>
  );
}

interface CheckboxProps {
  isSelected: boolean;
  onChange: (isSelected: boolean) => void;
  children: ReactNode;
}

export function Checkbox({ children, ...props }: CheckboxProps): ReactNode {
  return (
    <Aria.Checkbox {...props} className="checkbox">
      <span className="checkbox-box">{props.isSelected && <Check />}</span>
      {children}
    </Aria.Checkbox>
  );
}
