import { useQuery } from '@tanstack/react-query';
import { Telescope } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { FindInput } from '../../src/tracker/elsewhere/find.ts';
import { api, unwrap } from '../api/client.ts';
import { Button } from '../components/button.tsx';
import { Dialog } from '../components/dialog.tsx';
import { Failure } from '../components/failure.tsx';
import { newWorkName, WorkProgress } from '../components/work-progress.tsx';
import { MatchChooser } from './match-chooser.tsx';

function FindDialog({ wanted, onClose }: { wanted: FindInput; onClose: () => void }): ReactNode {
  const [work] = useState(newWorkName);
  const { data, error } = useQuery({
    queryKey: ['elsewhere', work],
    queryFn: () => unwrap(api.elsewhere.search.$post({ query: { work }, json: wanted })),
    // The shops are asked once for each press, however often the screens refresh.
    staleTime: 'static',
    gcTime: 0,
  });
  return (
    <Dialog title="Find it elsewhere" wide onClose={onClose}>
      {error && <Failure error={error} />}
      {data && <MatchChooser products={data} onClose={onClose} />}
      {!data && !error && <WorkProgress name={work} label="Searching your shops" hasCancel />}
    </Dialog>
  );
}

/** Searches the user's other shops for a product, or for each part of a build. */
export function FindElsewhere({ productId, buildId }: { productId?: number; buildId?: number }): ReactNode {
  const [isOpen, setOpen] = useState(false);
  const wanted = productId === undefined ? { buildId } : { productIds: [productId] };
  return (
    <>
      <Button icon={Telescope} onPress={() => setOpen(true)}>
        Find it elsewhere
      </Button>
      {isOpen && <FindDialog wanted={wanted} onClose={() => setOpen(false)} />}
    </>
  );
}
