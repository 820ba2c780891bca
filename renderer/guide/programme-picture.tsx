import type { ComponentProps, ReactNode } from 'react';
import { Picture } from '../pictures/picture.tsx';
import type { Programme } from './data.ts';

interface ProgrammePictureProps extends Pick<ComponentProps<typeof Picture>, 'size'> {
  programme: Programme;
}

export function ProgrammePicture({ programme: { id, picture }, size }: ProgrammePictureProps): ReactNode {
  return picture !== null && <Picture of="programme" id={id} address={picture} size={size} />;
}
