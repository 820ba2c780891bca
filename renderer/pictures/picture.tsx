import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useEffect, useRef, useState } from 'react';
import type { Subject } from '../../src/tracker/pictures/operations.ts';
import { askForPicture } from './ask.ts';
import './picture.css';

const POLL_MILLISECONDS = 1000;

interface PictureProps extends Subject {
  /** 32, 56 or 96 pixels. */
  size?: 'small' | 'medium' | 'large';
}

/** The photo of a product or an offer, asked for once it is in view. It keeps its place when there is none. */
export function Picture({ of, id, size = 'small' }: PictureProps): ReactNode {
  const frame = useRef<HTMLSpanElement>(null);
  const [isInView, setInView] = useState(false);
  useEffect(() => {
    const observer = new IntersectionObserver((entries) => setInView(entries.at(-1)!.isIntersecting));
    observer.observe(frame.current!);
    return () => observer.disconnect();
  }, []);
  const { data } = useQuery({
    queryKey: ['picture', of, id],
    queryFn: () => askForPicture({ of, id }),
    enabled: isInView,
    refetchInterval: ({ state }) => state.data?.state === 'coming' && POLL_MILLISECONDS,
  });
  return (
    <span ref={frame} className="picture" data-size={size}>
      {data?.state === 'kept' && <img src={`api/pictures/${data.file}`} alt="" decoding="async" />}
    </span>
  );
}

/** A picture, with lines of text beside it. */
export function Pictured({ children, ...picture }: PictureProps & { children: ReactNode }): ReactNode {
  return (
    <div className="pictured">
      <Picture {...picture} />
      <div>{children}</div>
    </div>
  );
}
