// Pictures for the sample sites, drawn from boxes and discs.
import { crc32, deflateSync } from 'node:zlib';

/** Measured in hundredths of the picture's width. */
export interface Mark {
  colour: number;
  covers: (x: number, y: number) => boolean;
}

export function box(colour: number, left: number, top: number, width: number, height: number): Mark {
  return { colour, covers: (x, y) => x >= left && x < left + width && y >= top && y < top + height };
}

export function disc(colour: number, centreX: number, centreY: number, radius: number): Mark {
  return { colour, covers: (x, y) => (x - centreX) ** 2 + (y - centreY) ** 2 < radius ** 2 };
}

function chunk(type: string, data: Uint8Array): Buffer {
  const bytes = Buffer.concat([Buffer.alloc(4), Buffer.from(type), data, Buffer.alloc(4)]);
  bytes.writeUInt32BE(data.length);
  bytes.writeUInt32BE(crc32(bytes.subarray(4, -4)), bytes.length - 4);
  return bytes;
}

/** A PNG file with a byte for each pixel. Each row starts with a zero, for "no filter". */
export function draw(marks: Mark[], palette: string, width: number, height: number): Buffer<ArrayBuffer> {
  const rows = Buffer.alloc(height * (width + 1));
  for (const { colour, covers } of marks) {
    for (let y = 0; y < height; y++) {
      for (let x = 0; x < width; x++)
        if (covers((x * 100) / width, (y * 100) / width)) rows[y * (width + 1) + x + 1] = colour;
    }
  }
  const header = Buffer.from('00000000000000000803000000', 'hex');
  header.writeUInt32BE(width, 0);
  header.writeUInt32BE(height, 4);
  return Buffer.concat([
    Buffer.from('89504e470d0a1a0a', 'hex'),
    chunk('IHDR', header),
    chunk('PLTE', Buffer.from(palette, 'hex')),
    chunk('IDAT', deflateSync(rows)),
    chunk('IEND', Buffer.alloc(0)),
  ]);
}
