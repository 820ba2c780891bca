import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { MINUTE } from '../../src/time-units.ts';
import type { BrowserStatus } from '../../src/tracker/extension/views.ts';
import { useAction } from '../api/action.ts';
import { api, unwrap, withId } from '../api/client.ts';
import type { Source } from '../api/queries.ts';
import { LinkButton } from '../components/button.tsx';
import { Select } from '../components/fields.tsx';
import { Notice } from '../components/notice.tsx';
import { RelativeTime } from '../components/relative-time.tsx';

const routes = api.browsers.sources[':id'];
const ALLOW = 'Open the page in your browser, press Tidemark’s button in the toolbar, and allow the site.';

function useBrowserStatus({ id }: Source): BrowserStatus | undefined {
  return useQuery({
    queryKey: ['browsers', id],
    queryFn: () => unwrap(routes.$get(withId(id))),
    // A browser that stops answering changes nothing in the data.
    refetchInterval: MINUTE,
  }).data;
}

/** Who loads the page: Tidemark, or the user's own browser. */
export function CheckerSelect({ source }: { source: Source }): ReactNode {
  const browserStatus = useBrowserStatus(source);
  const change = useAction((always: boolean) =>
    unwrap(routes.$put({ ...withId(source.id), json: { always } })),
  );
  if (!source.userBrowser && (!browserStatus?.hasPaired || browserStatus.hindrance)) return null;
  const options = [
    { id: 'own', label: browserStatus?.browser ? 'Tidemark, and your visits' : 'Tidemark' },
    ...(source.userBrowser === 'while_blocked'
      ? [{ id: 'while_blocked', label: 'Your browser, while blocked' }]
      : []),
    { id: 'always', label: 'Your browser, always' },
  ];
  return (
    <Select
      label="Checked by"
      options={options}
      value={source.userBrowser ?? 'own'}
      onChange={(id) => id !== 'while_blocked' && change.mutate(id === 'always')}
    />
  );
}

/** Says what a source that needs the user's browser lacks. */
export function BrowserNotice({ source }: { source: Source }): ReactNode {
  const browserStatus = useBrowserStatus(source);
  const isNeeded = source.userBrowser !== null;
  if (
    !browserStatus ||
    browserStatus.hindrance ||
    source.paused ||
    !(isNeeded || source.status === 'blocked')
  )
    return null;
  const { browser, hasPaired } = browserStatus;
  if (!browser) {
    return (
      <Notice
        tone={isNeeded ? 'warning' : 'accent'}
        title={isNeeded ? 'No browser may check this page' : 'Your own browser can check this page'}
        actions={!hasPaired && <LinkButton to="/settings">Open Settings</LinkButton>}
      >
        {hasPaired ? ALLOW : 'Pair it with Tidemark under “Browser extension” in Settings.'}
      </Notice>
    );
  }
  if (browser.isAnswering) return null;
  return (
    <Notice tone="warning" title="Your browser is not answering">
      {browser.name} last answered <RelativeTime at={browser.seenAt} />. It checks this page only while it is
      open.
    </Notice>
  );
}
