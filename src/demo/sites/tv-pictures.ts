// The sample guide's logos, and a landscape for each programme.
import { box, disc, draw, type Mark } from './drawing.ts';
import { pick, seeded } from './random.ts';
import { slugOf, TV_CHANNELS } from './tv-channels.ts';

/** In the order of the channels: a colour, and what is drawn on it in white. */
const LOGOS: [colour: string, marks: Mark[]][] = [
  ['be123c', [box(1, 45, 14, 12, 42), box(1, 37, 14, 10, 10)]],
  ['0f766e', [box(1, 35, 14, 11, 42), box(1, 54, 14, 11, 42)]],
  [
    '4c1d95',
    [disc(1, 50, 35, 25), disc(0, 50, 22, 6), disc(0, 50, 48, 6), disc(0, 37, 35, 6), disc(0, 63, 35, 6)],
  ],
  ['3f6212', [disc(1, 50, 35, 24), box(0, 20, 36, 60, 4), box(0, 20, 46, 60, 4)]],
  ['1d4ed8', [disc(1, 50, 35, 24), disc(0, 50, 35, 17), disc(1, 50, 35, 8)]],
  ['ea580c', [disc(1, 38, 26, 12), disc(1, 62, 26, 12), box(1, 47, 28, 6, 30)]],
  ['1f2937', [box(1, 28, 32, 8, 24), box(1, 40, 14, 8, 42), box(1, 52, 24, 8, 32), box(1, 64, 38, 8, 18)]],
];

/** Sky, sun, far hills and near hills. */
const LIGHTS = [
  'fcd9a8 f97316 9a5b6b 4a2f4f',
  'bfe3f5 fff7cc 5fa57a 27623f',
  '1e2a52 f1f0dc 3b4a7d 11172e',
  'f6c9d4 fffaf0 8f86c9 4b4587',
  'cfe8e6 fde68a 3d9bb0 14586e',
] as const;

function landscape(name: string): Buffer<ArrayBuffer> {
  const at = (what: string, from: number, to: number): number => from + seeded(name, what) * (to - from);
  const marks = [
    disc(1, at('sun', 15, 85), at('height', 12, 26), at('size', 6, 11)),
    disc(2, at('far', 0, 45), 88, 56),
    disc(2, at('farther', 60, 100), 80, 44),
    disc(3, at('near', 10, 90), 134, 90),
  ];
  return draw(marks, pick(LIGHTS, name).replaceAll(' ', ''), 320, 180);
}

/** Undefined when there is no such picture. */
export function tvPictureAt(folder: string, file: string): Buffer<ArrayBuffer> | undefined {
  if (folder === 'stills') return landscape(file);
  const logo = LOGOS[TV_CHANNELS.findIndex(({ name }) => `${slugOf(name)}.png` === file)];
  return folder === 'logos' && logo ? draw(logo[1], `${logo[0]}ffffff`, 200, 140) : undefined;
}
