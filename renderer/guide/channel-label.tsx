import type { ReactNode } from 'react';
import { Picture } from '../pictures/picture.tsx';
import { type Channel, useGuideOverview } from './data.ts';
import './marks.css';

export function useChannel(id: number): Channel | undefined {
  return useGuideOverview().data?.channels.find((channel) => channel.id === id);
}

function ChannelLogo({ channel: { id, logo } }: { channel: Channel }): ReactNode {
  return logo !== null && <Picture of="channel" id={id} address={logo} />;
}

/** A channel's logo, name and number. */
export function ChannelLabel({ channel }: { channel: Channel }): ReactNode {
  const { name, number } = channel;
  return (
    <div className="guide-channel-label" title={name}>
      <ChannelLogo channel={channel} />
      <div>
        <bdi>{name}</bdi> {number !== null && <span className="truncate muted small numeric">{number}</span>}
      </div>
    </div>
  );
}
