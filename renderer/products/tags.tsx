import { useQuery } from '@tanstack/react-query';
import { Plus, X } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { Button } from 'react-aria-components';
import type { TagCount } from '../../src/store/tags.ts';
import { offerUndo, useAction } from '../api/action.ts';
import { api, unwrap } from '../api/client.ts';
import type { Product } from '../api/queries.ts';
import { TextField } from '../components/fields.tsx';
import { FormDialog } from '../components/form-dialog.tsx';
import { formatCount } from '../../src/text/format-number.ts';
import './prices.css';

const MOST_SUGGESTED = 12;
const CHANGES = {
  tag: { opposite: 'untag', label: 'Add tag', done: (tag: string) => `Added “${tag}” to` },
  untag: { opposite: 'tag', label: 'Remove tag', done: (tag: string) => `Removed “${tag}” from` },
} as const;

type TagChange = keyof typeof CHANGES;

export function useTags(): TagCount[] {
  return useQuery({ queryKey: ['tags'], queryFn: () => unwrap(api.products.tags.$get()) }).data ?? [];
}

async function changeTag(change: TagChange, productIds: number[], tag: string): Promise<void> {
  const { opposite, done } = CHANGES[change];
  const changed = await unwrap(api.products[change].$post({ json: { productIds, tag } }));
  offerUndo(`${done(tag)} ${formatCount(changed.productIds.length, 'product')}.`, () =>
    unwrap(api.products[opposite].$post({ json: { ...changed, tag } })),
  );
}

interface TagDialogProps {
  change: TagChange;
  productIds: number[];
  onClose: () => void;
}

export function TagDialog({ change, productIds, onClose }: TagDialogProps): ReactNode {
  const [text, setText] = useState('');
  const { label } = CHANGES[change];
  const suggested = useTags().filter(({ tag }) => tag.toLowerCase().includes(text.trim().toLowerCase()));
  return (
    <FormDialog
      title={label}
      submitLabel={label}
      isDisabled={!text.trim()}
      submit={() => changeTag(change, productIds, text.trim())}
      onClose={onClose}
    >
      <TextField label="Tag" value={text} onChange={setText} autoFocus />
      <div className="row">
        {suggested.slice(0, MOST_SUGGESTED).map(({ tag }) => (
          <Button key={tag} className="tag" onPress={() => setText(tag)}>
            <bdi className="truncate">{tag}</bdi>
          </Button>
        ))}
      </div>
    </FormDialog>
  );
}

/** A product's tags, each a press away from removal. */
export function ProductTags({ product: { id, tags } }: { product: Product }): ReactNode {
  const [isAdding, setAdding] = useState(false);
  const remove = useAction((tag: string) => changeTag('untag', [id], tag));
  return (
    <div className="row product-tags">
      {tags.map((tag) => (
        <Button key={tag} className="tag" aria-label={`Remove tag ${tag}`} onPress={() => remove.mutate(tag)}>
          <bdi className="truncate">{tag}</bdi>
          <X />
        </Button>
      ))}
      <Button className="tag" data-adds onPress={() => setAdding(true)}>
        <Plus />
        Add tag
      </Button>
      {isAdding && <TagDialog change="tag" productIds={[id]} onClose={() => setAdding(false)} />}
    </div>
  );
}
