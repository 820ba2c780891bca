import { type ReactNode, useState } from 'react';
import { Checkbox, SearchField } from '../components/fields.tsx';
import { FormDialog } from '../components/form-dialog.tsx';
import { useListings } from './listings.ts';
import './prices.css';

const MOST_CHOICES = 30;

interface ProductChooserProps {
  title: string;
  verb: string;
  description?: string;
  /** The products that are not offered. */
  except: number[];
  submit: (productIds: number[]) => unknown;
  onClose: () => void;
}

/** A dialog in which products are searched for and ticked. */
export function ProductChooser({
  title,
  verb,
  description,
  except,
  submit,
  onClose,
}: ProductChooserProps): ReactNode {
  const [text, setText] = useState('');
  const [chosen, setChosen] = useState<number[]>([]);
  const listings = useListings({ text, chosen: 'first', limit: MOST_CHOICES + except.length });
  const others = listings.data?.rows.filter(({ id }) => !except.includes(id));
  return (
    <FormDialog
      title={title}
      submitLabel={chosen.length > 1 ? `${verb} ${chosen.length}` : verb}
      isDisabled={chosen.length === 0}
      submit={async () => submit(chosen)}
      onClose={onClose}
    >
      {description && <p className="muted">{description}</p>}
      <div className="row">
        <SearchField label="Search products" value={text} onChange={setText} />
      </div>
      <div className="product-choices">
        {others?.length === 0 && <p className="muted">No other product matches. Try fewer words.</p>}
        {others?.map(({ id, name, vendor }) => (
          <Checkbox
            key={id}
            isSelected={chosen.includes(id)}
            onChange={(isChosen) =>
              setChosen(isChosen ? [...chosen, id] : chosen.filter((other) => other !== id))
            }
          >
            <span>
              <bdi>{name}</bdi> <span className="muted">· {vendor}</span>
            </span>
          </Checkbox>
        ))}
      </div>
    </FormDialog>
  );
}
