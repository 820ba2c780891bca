import { type ReactNode, useId, useState } from 'react';
import { api, unwrap } from '../../api/client.ts';
import { Checkbox, Select, TextField } from '../../components/fields.tsx';
import { FormDialog } from '../../components/form-dialog.tsx';
import {
  type Destination,
  changeDestination,
  type Service,
  type Topic,
  TOPIC_LABELS,
} from './destinations.ts';

const TOPICS = Object.keys(TOPIC_LABELS) as Topic[];
const CHOICE_LABELS: Record<string, string> = {
  auto: 'STARTTLS, or TLS on port 465',
  tls: 'TLS from the start',
  none: 'None, for a server on your own network',
};

interface SettingProps {
  field: Service['fields'][number];
  /** Undefined for a secret that is left as it is. */
  value: string | undefined;
  isSaved: boolean;
  onChange: (value: string) => void;
}

function Setting({ field, value, isSaved, onChange }: SettingProps): ReactNode {
  const { label, choices, secret, optional, hint } = field;
  if (choices) {
    const options = choices.map((id) => ({ id, label: CHOICE_LABELS[id] ?? id }));
    return <Select label={label} options={options} value={value ?? field.default!} onChange={onChange} />;
  }
  return (
    <TextField
      label={optional ? `${label} (optional)` : label}
      type={secret ? 'password' : 'text'}
      autoComplete={secret ? 'new-password' : 'off'}
      description={hint}
      placeholder={isSaved && value === undefined ? 'Saved. Type to replace it.' : field.default}
      value={value ?? ''}
      onChange={onChange}
    />
  );
}

function TopicChoice({
  topics,
  onChange,
}: {
  topics: Topic[];
  onChange: (topics: Topic[]) => void;
}): ReactNode {
  const labelId = useId();
  const choose = (topic: Topic, isWanted: boolean): void =>
    onChange(TOPICS.filter((other) => (other === topic ? isWanted : topics.includes(other))));
  return (
    <div role="group" aria-labelledby={labelId} className="field">
      <span id={labelId} className="field-label">
        Gets alerts about
      </span>
      {TOPICS.map((topic) => (
        <Checkbox
          key={topic}
          isSelected={topics.includes(topic)}
          onChange={(isWanted) => choose(topic, isWanted)}
        >
          {TOPIC_LABELS[topic]}
        </Checkbox>
      ))}
    </div>
  );
}

interface DestinationDialogProps {
  services: Service[];
  /** Absent for a new one. */
  destination?: Destination;
  onClose: () => void;
}

export function DestinationDialog({ services, destination, onClose }: DestinationDialogProps): ReactNode {
  const [serviceName, setServiceName] = useState(destination?.service ?? services[0]!.name);
  const [name, setName] = useState(destination?.name ?? '');
  const [settings, setSettings] = useState<Record<string, string>>(destination?.settings ?? {});
  const [topics, setTopics] = useState(destination?.topics ?? TOPICS.filter((topic) => topic !== 'repairs'));
  const service = services.find((other) => other.name === serviceName);
  const submit = (): Promise<unknown> => {
    const changes = { name: name.trim() || undefined, topics, settings };
    if (destination) return changeDestination(destination.id, changes);
    return unwrap(api.alerts.channels.$post({ json: { ...changes, service: service!.name } }));
  };
  const chooseService = (chosen: Destination['service']): void => {
    setServiceName(chosen);
    setSettings({});
  };
  const options = services.map(({ name: id, label }) => ({ id, label }));
  return (
    <FormDialog
      title={destination ? `Edit ${destination.name}` : 'Add a destination'}
      submitLabel="Save"
      submit={submit}
      onClose={onClose}
    >
      {!destination && (
        <Select label="Service" options={options} value={serviceName} onChange={chooseService} />
      )}
      {service?.fields.map((field) => (
        <Setting
          key={`${serviceName} ${field.name}`}
          field={field}
          value={settings[field.name]}
          isSaved={destination?.secretsSet.includes(field.name) ?? false}
          onChange={(value) => setSettings({ ...settings, [field.name]: value })}
        />
      ))}
      <TextField label="Destination name" placeholder={service?.label} value={name} onChange={setName} />
      <TopicChoice topics={topics} onChange={setTopics} />
    </FormDialog>
  );
}
