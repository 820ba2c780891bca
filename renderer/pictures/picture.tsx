import { useQuery } from '@tanstack/react-query';
import { memo, type ReactNode, type RefObject, useEffect, useRef, useState } from 'react';
import type { PictureSubject } from '../../src/tracker/pictures/operations.ts';
import { askForPicture } from './ask.ts';
import './picture.css';

const POLL_MILLISECONDS = 1000;
/** What is in view for less than this is being scrolled past. */
const STAY_MILLISECONDS = 300;

interface PictureProps extends PictureSubject {
  /** Where it comes from, if that is known. All that share one are asked for once. */
  address?: string;
  size?: 'small' | 'medium' | 'large';
}

function useStaysInView(element: RefObject<Element | null>): boolean {
  const [isInView, setInView] = useState(false);
  useEffect(() => {
    let timer: ReturnType<typeof setTimeout> | undefined;
    // What is in view from the start does not wait.
    let wait = 0;
    const observer = new IntersectionObserver((entries) => {
      clearTimeout(timer);
      if (entries.at(-1)!.isIntersecting) timer = setTimeout(() => setInView(true), wait);
      else setInView(false);
      wait = STAY_MILLISECONDS;
    });
    observer.observe(element.current!);
    return () => {
      clearTimeout(timer);
      observer.disconnect();
    };
  }, [element]);
  return isInView;
}

/** Asked for once it is in view. It keeps its place when there is none. */
export const Picture = memo(function Picture({ of, id, address, size = 'small' }: PictureProps): ReactNode {
  const frame = useRef<HTMLSpanElement>(null);
  const isInView = useStaysInView(frame);
  const { data } = useQuery({
    queryKey: ['picture', of, address ?? id],
    queryFn: () => askForPicture({ of, id }),
    enabled: isInView,
    refetchInterval: ({ state }) => state.data?.state === 'coming' && POLL_MILLISECONDS,
  });
  return (
    <span ref={frame} className="picture" data-of={of} data-size={size} data-state={data?.state}>
      {data?.state === 'kept' && <img src={`api/pictures/${data.file}`} alt="" decoding="async" />}
    </span>
  );
});

/** A picture, with lines of text beside it. */
export function Pictured({ children, ...picture }: PictureProps & { children: ReactNode }): ReactNode {
  return (
    <div className="pictured">
      <Picture {...picture} />
      <div>{children}</div>
    </div>
  );
}
