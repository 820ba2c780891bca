import { type ReactNode, useId } from 'react';
import type { PreviewedVariant, ProductPreview } from '../../../src/tracker/sources/product-preview.ts';
import { Button } from '../../components/button.tsx';
import { Checkbox, Select, TextField } from '../../components/fields.tsx';
import './add.css';
import { formatPrice, STOCK_LABELS } from '../../products/wording.ts';
import { tickedOf, type TrackChoices } from './track-choices.ts';

interface TrackChoicesProps {
  choices: TrackChoices;
  onChange: (choices: TrackChoices) => void;
}

interface WhichOneProps extends TrackChoicesProps {
  product: ProductPreview;
}

const AS_SHOWN = { id: '', label: 'The price that the page shows' };

function noteOn({ availability, isPriceAssumed }: PreviewedVariant): string {
  return [availability && STOCK_LABELS[availability], isPriceAssumed && 'price assumed']
    .filter(Boolean)
    .join(', ');
}

/** A page's variants, of which any number can be ticked. */
export function WhichOne({ product, choices, onChange }: WhichOneProps): ReactNode {
  const titleId = useId();
  const { variants } = product;
  if (variants.length === 0) return null;
  const [all, ticked] = [variants.map(({ hint }) => hint), tickedOf(product, choices)];
  const tick = (hints: string[]): void => onChange({ ...choices, ticked: hints });
  const isAll = ticked.length === all.length;
  return (
    <div className="which-one" role="group" aria-labelledby={titleId}>
      <div className="row">
        <strong id={titleId}>Which one?</strong>
        <Button variant="quiet" onPress={() => tick(isAll ? [] : all)}>
          {isAll ? 'None' : 'All'}
        </Button>
      </div>
      <div className="which-one-list">
        {variants.map((variant) => (
          <Checkbox
            key={variant.hint}
            isSelected={ticked.includes(variant.hint)}
            onChange={(isOn) =>
              tick(all.filter((hint) => (hint === variant.hint ? isOn : ticked.includes(hint))))
            }
          >
            <bdi>{variant.label}</bdi>
            <span className="muted small">{noteOn(variant)}</span>
            <span className="numeric">{formatPrice({ ...variant, currency: product.currency })}</span>
          </Checkbox>
        ))}
      </div>
      {ticked.length === 0 && (
        <p className="muted small">With none ticked, the price that the page shows is tracked.</p>
      )}
    </div>
  );
}

/** The same choice, where only one variant can be taken. */
export function WhichOneAlone({ product, choices, onChange }: WhichOneProps): ReactNode {
  if (product.variants.length === 0) return null;
  const options = product.variants.map((variant) => ({
    id: variant.hint,
    label: [variant.label, formatPrice({ ...variant, currency: product.currency }), noteOn(variant)]
      .filter(Boolean)
      .join(' · '),
  }));
  return (
    <Select
      label="Which one?"
      options={[...options, AS_SHOWN]}
      value={tickedOf(product, choices)[0] ?? AS_SHOWN.id}
      onChange={(hint) => onChange({ ...choices, ticked: hint === AS_SHOWN.id ? [] : [hint] })}
    />
  );
}

export function TargetField({
  product: { currency },
  choices,
  onChange,
  isCompact,
}: WhichOneProps & { isCompact?: boolean }): ReactNode {
  return (
    <TextField
      label={currency ? `Target price in ${currency}` : 'Target price'}
      hideLabel={isCompact}
      placeholder={isCompact ? 'Target price' : 'Optional'}
      inputMode="decimal"
      value={choices.target ?? ''}
      onChange={(target) => onChange({ ...choices, target })}
    />
  );
}

/** Offers to join the products, named in `alike`, that have the same barcode. */
export function SameBarcode({
  alike,
  choices,
  onChange,
}: TrackChoicesProps & { alike: string[] }): ReactNode {
  if (alike.length === 0) return null;
  return (
    <Checkbox isSelected={!choices.isApart} onChange={(isOn) => onChange({ ...choices, isApart: !isOn })}>
      <span>
        Track as one product with <bdi>{alike.join(', and with ')}</bdi>{' '}
        <span className="muted">(same barcode)</span>
      </span>
    </Checkbox>
  );
}
