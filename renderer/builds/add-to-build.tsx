import { type ReactNode, useState } from 'react';
import { useLocation } from 'wouter';
import { Select, TextField } from '../components/fields.tsx';
import { FormDialog } from '../components/form-dialog.tsx';
import { addParts, createBuild, useBuilds } from './builds.ts';

const NEW_BUILD = { id: 'new', label: 'A new build' };

export function AddToBuildDialog({
  productIds,
  onClose,
}: {
  productIds: number[];
  onClose: () => void;
}): ReactNode {
  const [, navigate] = useLocation();
  const { data: builds } = useBuilds();
  const [chosen, setChosen] = useState<string>();
  const [name, setName] = useState('');
  if (!builds) return null;
  const options = [...builds.map((build) => ({ id: String(build.id), label: build.name })), NEW_BUILD];
  const value = chosen ?? options[0]!.id;
  const build = builds.find(({ id }) => String(id) === value);
  const submit = async (): Promise<void> =>
    build ? addParts(build, productIds) : navigate(`/prices/builds/${await createBuild(name, productIds)}`);
  return (
    <FormDialog
      title="Add to a build"
      submitLabel="Add"
      isDisabled={!build && !name.trim()}
      submit={submit}
      onClose={onClose}
    >
      {builds.length > 0 && <Select label="Build" options={options} value={value} onChange={setChosen} />}
      {!build && <TextField label="Name of the new build" value={name} onChange={setName} autoFocus />}
    </FormDialog>
  );
}
