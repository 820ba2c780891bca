import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { Plus, SlidersHorizontal, Undo2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { Link } from 'wouter';
import type { AddResult } from '../../../src/tracker/sources/add-result.ts';
import type { Preview } from '../../../src/tracker/sources/preview.ts';
import type { SourceInput } from '../../../src/tracker/sources/input.ts';
import type { Product } from '../../../src/store/products.ts';
import { useAction, useChange } from '../../api/action.ts';
import { queryClient } from '../../api/client.ts';
import { Button } from '../../components/button.tsx';
import { Loading } from '../../components/loaded.tsx';
import { Notice } from '../../components/notice.tsx';
import { chosenOf, GuideChoice } from '../../guide/guide-choice.tsx';
import { GuideOptionsFields } from '../../guide/guide-options.tsx';
import { type FieldPick, PickingPanel } from '../../page-view/picking-panel.tsx';
import { AdvancedDialog } from '../advanced-dialog.tsx';
import { LogInButton } from '../log-in-button.tsx';
import { PreviewSummary } from './preview-summary.tsx';
import { canTrack, isUnsure, previewQuery, whatToRead } from './preview.ts';
import { ReadingChoices } from './reading-choices.tsx';
import { RunnersUp } from './runners-up.tsx';
import { SameBarcode, TargetField, WhichOne, WhichOneAlone } from './product-choices.tsx';
import { trackVariants } from './tracked.ts';
import {
  inputOf,
  namedVariants,
  offersToTrack,
  tickedOf,
  trackedAlike,
  type TrackChoices,
} from './track-choices.ts';

interface AddressPreviewProps {
  url: string;
  /** The product that the page is to join. */
  joining?: Product;
  /** For one of many pasted pages: what was said of it so far, and the products that it can join. */
  among?: { choices: TrackChoices; alikeWith: (choices: TrackChoices) => string[] };
  onTracked: (results: AddResult[]) => void;
}

const MISMATCHES = {
  variant: {
    title: 'This seems to be another variant',
    reason: 'Its size, colour, edition or condition is not that of',
  },
  product: { title: 'This may be another product', reason: 'Its barcode, part number and name do not match' },
};

const REFUSED = /\((?:401|403|451) /;

function ExtensionHint(): ReactNode {
  return (
    <p className="muted">
      If the page opens in your own browser, track it there with the{' '}
      <Link to="/settings">browser extension</Link>.
    </p>
  );
}

interface InputProps {
  input: SourceInput;
  setInput: (input: SourceInput) => void;
}

function AdvancedButton({ input, setInput, preview }: InputProps & { preview?: Preview }): ReactNode {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button variant="quiet" icon={SlidersHorizontal} onPress={() => setOpen(true)}>
        Advanced…
      </Button>
      {isOpen && (
        <AdvancedDialog
          kind={preview?.reading.kind}
          initial={input}
          save={(advanced) => setInput({ ...input, ...advanced })}
          onClose={() => setOpen(false)}
        />
      )}
    </>
  );
}

interface PreviewedProps extends InputProps, Omit<AddressPreviewProps, 'url'> {
  preview: Preview;
  /** The preview is of an earlier input, and the new one is on its way. */
  isStale: boolean;
  logIn: ReactNode;
}

/** A price that the user has pointed at settles which variant is meant. */
function withChoices(preview: Preview, { hints }: SourceInput): Preview {
  const { product } = preview;
  return product && hints?.fields?.amount
    ? { ...preview, product: { ...product, variants: [], suggested: undefined } }
    : preview;
}

function Previewed({
  input,
  setInput,
  preview: page,
  isStale,
  logIn,
  joining,
  among,
  onTracked,
}: PreviewedProps): ReactNode {
  const { product } = page;
  const [said, setChoices] = useState<TrackChoices>(among?.choices ?? {});
  // What joins a product is what the user saw, so its variant is always named.
  const choices = joining && product ? { ...said, ticked: tickedOf(product, said) } : said;
  const [variant, another] = namedVariants(product, choices) ?? [];
  const shown = variant === undefined ? input : { ...input, hints: { ...input.hints, variant } };
  const ofVariant = useQuery({
    ...previewQuery(shown),
    enabled: variant !== undefined,
    placeholderData: keepPreviousData,
  });
  const preview = (variant !== undefined && ofVariant.data) || page;
  const { reading, recordCount } = preview;
  const offers = offersToTrack(page, choices);
  const alike = among?.alikeWith(choices) ?? trackedAlike(page, choices);
  const mismatch = offers[0]?.mismatch && MISMATCHES[offers[0].mismatch];

  const guide = preview.guide && chosenOf(preview.guide, input.guide);

  // The user sees the values and any warning here, so tracking from here confirms an unsure reading.
  const seen = {
    ...input,
    ...inputOf(page, choices, alike),
    guide: guide ?? input.guide,
    kind: reading.kind,
    isConfirmed: isUnsure(preview),
    productId: joining?.id,
  };
  const tracking = useChange(async () => onTracked(await trackVariants(seen)));
  const changeChoices = (changed: TrackChoices): void => {
    setChoices(changed);
    if (tracking.isError) tracking.reset();
  };
  const choosing = product && { product, choices, onChange: changeChoices };
  const channelCount = guide?.channels?.length ?? 1;
  const verb = joining
    ? 'Add'
    : another
      ? `Track ${offers.length} variants`
      : channelCount > 1
        ? `Track ${channelCount} channels`
        : 'Track';
  const isReady = joining ? product !== undefined : canTrack(preview) && channelCount > 0;
  const error = tracking.error ?? (variant === undefined ? null : ofVariant.error);

  /** A correction with which nothing is found is refused, so that what was found stays on screen. */
  const correct = async ({ field, hint }: Pick<FieldPick, 'field' | 'hint'>): Promise<void> => {
    const hints = { ...input.hints, fields: { ...input.hints?.fields, [field]: hint } };
    const corrected = { ...input, kind: reading.kind, hints };
    const result = await queryClient.fetchQuery(previewQuery(corrected));
    if (result.recordCount === 0) throw new Error(result.reading.reason);
    setInput(corrected);
  };
  const chooseRunnerUp = useAction(correct);

  return (
    <div className="side-by-side">
      <div className="stack">
        <PreviewSummary preview={preview} />
        {reading.status === 'blocked' && <ExtensionHint />}
        {choosing && (joining ? <WhichOneAlone {...choosing} /> : <WhichOne {...choosing} />)}
        {reading.kind === 'guide' && recordCount > 0 && !joining && (
          <GuideChoice
            url={input.url}
            navigation={preview.guide}
            value={input.guide}
            onChange={(chosen) => setInput({ ...input, guide: chosen })}
          />
        )}
        {joining && !product && recordCount > 0 && (
          <Notice tone="danger">
            This is not the page of one product. Open the product in the shop, and paste that address.
          </Notice>
        )}
        {mismatch && (
          <Notice tone="warning" title={mismatch.title}>
            {mismatch.reason} <bdi>{joining?.name}</bdi>.
          </Notice>
        )}
        <SameBarcode alike={alike} choices={choices} onChange={changeChoices} />
        <ReadingChoices input={input} preview={preview} onChange={setInput}>
          {choosing && !joining && <TargetField {...choosing} />}
        </ReadingChoices>
        {error && <Notice tone="danger">{error.message}</Notice>}
        <div className="row">
          <Button
            variant="primary"
            icon={Plus}
            isDisabled={!isReady}
            isPending={tracking.isPending || isStale || ofVariant.isFetching}
            onPress={() => tracking.mutate()}
          >
            {isUnsure(preview) || mismatch ? `${verb} anyway` : verb}
          </Button>
          {reading.status === 'blocked' && logIn}
          <AdvancedButton input={input} setInput={setInput} preview={preview} />
          {input.hints && (
            <Button variant="quiet" icon={Undo2} onPress={() => setInput({ ...input, hints: undefined })}>
              Undo my corrections
            </Button>
          )}
        </div>
        {variant === undefined && <RunnersUp reading={reading} onChoose={chooseRunnerUp.mutate} />}
      </div>
      <PickingPanel
        title="On the page"
        page={{ preview: whatToRead(shown) }}
        kind={reading.kind}
        onPicked={correct}
      />
    </div>
  );
}

/** One address: what was found and where, the ways to correct it, and the button that tracks it. */
export function AddressPreview({ url, ...props }: AddressPreviewProps): ReactNode {
  const [input, setInput] = useState<SourceInput>({ url });
  const query = useQuery({
    ...previewQuery({ ...input, productId: props.joining?.id }),
    placeholderData: keepPreviousData,
  });
  const logIn = <LogInButton url={input.url} retry={query.refetch} />;
  const shared = { input, setInput };

  if (query.data) {
    return (
      <Previewed
        {...shared}
        preview={withChoices(query.data, input)}
        isStale={query.isFetching}
        logIn={logIn}
        {...props}
      />
    );
  }
  if (!query.error) return <Loading>Reading the page…</Loading>;
  return (
    <>
      <Notice tone="danger">{query.error.message}</Notice>
      {REFUSED.test(query.error.message) && <ExtensionHint />}
      {(input.url.includes('{') || input.guide) && (
        <GuideOptionsFields
          url={input.url}
          value={input.guide}
          onChange={(guide) => setInput({ ...input, guide })}
        />
      )}
      <div className="row">
        <Button onPress={() => void query.refetch()}>Try again</Button>
        {logIn}
        <AdvancedButton {...shared} />
        {Object.keys(input).length > 1 && (
          <Button variant="quiet" icon={Undo2} onPress={() => setInput({ url })}>
            Undo my changes
          </Button>
        )}
      </div>
    </>
  );
}
