// The sample sites' product photos, drawn from boxes and discs.
import { crc32, deflateSync } from 'node:zlib';
import { pick } from './random.ts';

/** Indexes into a photo's palette, whose first colour is the background. */
const [DARK, METAL, GOLD, ACCENT] = [1, 2, 3, 4];
const PALETTE = 'f4f5f7' + '2b3038' + 'aab2bd' + 'd9a521';
const ACCENTS = ['2563eb', 'dc2626', '059669', 'd97706', '7c3aed', '0891b2'] as const;
const PIXELS = 400;

/** Measured in hundredths of the photo's side. */
interface Mark {
  colour: number;
  covers: (x: number, y: number) => boolean;
}

function box(colour: number, left: number, top: number, width: number, height: number): Mark {
  return { colour, covers: (x, y) => x >= left && x < left + width && y >= top && y < top + height };
}

function disc(colour: number, centreX: number, centreY: number, radius: number): Mark {
  return { colour, covers: (x, y) => (x - centreX) ** 2 + (y - centreY) ** 2 < radius ** 2 };
}

function fan(x: number, y: number, radius: number): Mark[] {
  return [disc(METAL, x, y, radius), disc(DARK, x, y, radius * 0.85), disc(ACCENT, x, y, radius * 0.35)];
}

const SHAPES = {
  processor: [box(ACCENT, 18, 18, 64, 64), box(METAL, 26, 26, 48, 48), box(DARK, 36, 45, 28, 10)],
  cooler: [
    box(GOLD, 36, 70, 28, 20),
    box(METAL, 16, 12, 68, 64),
    box(DARK, 21, 15, 58, 58),
    ...fan(50, 44, 26),
  ],
  board: [
    box(DARK, 16, 10, 68, 80),
    box(METAL, 32, 22, 22, 22),
    box(ACCENT, 62, 16, 4, 38),
    box(ACCENT, 70, 16, 4, 38),
    box(METAL, 24, 64, 46, 4),
    box(GOLD, 24, 76, 46, 4),
  ],
  memory: [24, 54].flatMap((top) => [
    box(GOLD, 11, top, 78, 22),
    box(DARK, 8, top, 84, 18),
    box(ACCENT, 8, top, 84, 5),
  ]),
  ssd: [
    box(GOLD, 6, 40, 8, 20),
    box(DARK, 11, 37, 83, 26),
    box(ACCENT, 18, 41, 44, 18),
    box(METAL, 68, 43, 16, 14),
  ],
  graphics: [
    box(GOLD, 24, 66, 36, 7),
    box(METAL, 4, 26, 3, 52),
    box(DARK, 7, 31, 88, 37),
    ...[23, 51, 79].flatMap((x) => fan(x, 49, 13)),
  ],
  supply: [box(DARK, 12, 20, 76, 60), ...fan(44, 50, 25), box(ACCENT, 76, 28, 6, 44)],
  case: [box(DARK, 26, 8, 48, 82), box(METAL, 30, 90, 40, 3), ...fan(50, 34, 15), ...fan(50, 68, 15)],
  drive: [
    box(DARK, 23, 10, 54, 80),
    disc(METAL, 50, 38, 23),
    disc(DARK, 50, 38, 5),
    box(ACCENT, 29, 68, 42, 16),
  ],
  monitor: [
    box(METAL, 45, 66, 10, 14),
    box(METAL, 32, 80, 36, 4),
    box(DARK, 6, 16, 88, 53),
    box(ACCENT, 9, 19, 82, 46),
  ],
} satisfies Record<string, Mark[]>;

export type Shape = keyof typeof SHAPES;

function chunk(type: string, data: Uint8Array): Buffer {
  const bytes = Buffer.concat([Buffer.alloc(4), Buffer.from(type), data, Buffer.alloc(4)]);
  bytes.writeUInt32BE(data.length);
  bytes.writeUInt32BE(crc32(bytes.subarray(4, -4)), bytes.length - 4);
  return bytes;
}

/** A PNG file with a byte for each pixel. Each row starts with a zero, for "no filter". */
function draw(marks: Mark[], palette: string): Buffer<ArrayBuffer> {
  const rows = Buffer.alloc(PIXELS * (PIXELS + 1));
  for (const { colour, covers } of marks) {
    for (let y = 0; y < PIXELS; y++) {
      for (let x = 0; x < PIXELS; x++)
        if (covers((x * 100) / PIXELS, (y * 100) / PIXELS)) rows[y * (PIXELS + 1) + x + 1] = colour;
    }
  }
  const header = Buffer.from('00000000000000000803000000', 'hex');
  header.writeUInt32BE(PIXELS, 0);
  header.writeUInt32BE(PIXELS, 4);
  return Buffer.concat([
    Buffer.from('89504e470d0a1a0a', 'hex'),
    chunk('IHDR', header),
    chunk('PLTE', Buffer.from(palette, 'hex')),
    chunk('IDAT', deflateSync(rows)),
    chunk('IEND', Buffer.alloc(0)),
  ]);
}

/** The name decides the colour. */
export function photoPath(shape: Shape, name: string): string {
  return `/photos/${shape}/${name}.png`;
}

/** Undefined when there is no such shape. */
export function photoAt(shape: string, file: string): Buffer<ArrayBuffer> | undefined {
  return Object.hasOwn(SHAPES, shape)
    ? draw(SHAPES[shape as Shape], PALETTE + pick(ACCENTS, file))
    : undefined;
}
