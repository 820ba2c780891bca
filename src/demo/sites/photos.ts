// The sample sites' product photos.
import { box, disc, draw, type Mark } from './drawing.ts';
import { pick } from './random.ts';

/** Indexes into a photo's palette, whose first colour is the background. */
const [DARK, METAL, GOLD, ACCENT] = [1, 2, 3, 4];
const PALETTE = 'f4f5f7' + '2b3038' + 'aab2bd' + 'd9a521';
const ACCENTS = ['2563eb', 'dc2626', '059669', 'd97706', '7c3aed', '0891b2'] as const;
const PIXELS = 400;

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

/** The name decides the colour. */
export function photoPath(shape: Shape, name: string): string {
  return `/photos/${shape}/${name}.png`;
}

/** Undefined when there is no such shape. */
export function photoAt(shape: string, file: string): Buffer<ArrayBuffer> | undefined {
  return Object.hasOwn(SHAPES, shape)
    ? draw(SHAPES[shape as Shape], PALETTE + pick(ACCENTS, file), PIXELS, PIXELS)
    : undefined;
}
