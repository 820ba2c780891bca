// Runs in a pool. Native builds of libvips, such as sharp's, crash Electron on Linux (electron/electron#46323),
// and WebAssembly also keeps a hostile file away from the rest of the process's memory.
import type Vips from 'wasm-vips';

/** Twice the largest size that a screen shows. */
const SIDE = 192;
/** Smaller ones are spacers and counters. */
const SMALLEST_SIDE = 16;
const MOST_PIXELS = 40_000_000;
/** Of 255. A logo that is lighter on average was drawn for a dark page. */
const LIGHT = 200;
const DARK_GROUND = [40, 45, 53];
const LOADERS = ['Jpeg', 'Png', 'Webp', 'Heif', 'Nsgif'];

let starting: Promise<typeof Vips> | undefined;

/** libvips would complain of each damaged file on standard error. */
function silence({ ENV }: { ENV: Record<string, string> }): void {
  ENV.VIPS_WARNING = '0';
}

async function start(): Promise<typeof Vips> {
  const { default: load } = await import('wasm-vips');
  const vips = await load({ dynamicLibraries: ['vips-heif.wasm'], preRun: silence });
  vips.concurrency(1);
  vips.Cache.max(0);
  vips.operationBlock('VipsForeignLoad', true);
  for (const format of LOADERS) vips.operationBlock(`VipsForeignLoad${format}`, false);
  return vips;
}

/** Whether what is not transparent would vanish on the white that the screens put behind it. */
function needsDarkGround(logo: Vips.Image): boolean {
  if (!logo.hasAlpha()) return false;
  using alpha = logo.extractBand(logo.bands - 1);
  using onBlack = logo.flatten();
  return onBlack.avg() * 255 > LIGHT * alpha.avg();
}

/** A small WebP file without metadata. Undefined if the bytes are not a whole picture within the limits. */
export async function makeThumbnail(
  bytes: Uint8Array,
  isLogo: boolean = false,
): Promise<Uint8Array | undefined> {
  const vips = await (starting ??= start());
  try {
    // Only the header is read here.
    using whole = vips.Image.newFromBuffer(bytes);
    const { width, height } = whole;
    if (Math.min(width, height) < SMALLEST_SIDE || width * height > MOST_PIXELS) return undefined;
    using small = vips.Image.thumbnailBuffer(bytes, SIDE, {
      size: 'down',
      option_string: 'fail_on=truncated',
    });
    // The file can be read through only once.
    using copy = small.copyMemory();
    using shown =
      isLogo && needsDarkGround(copy)
        ? copy.flatten({ background: DARK_GROUND.slice(0, copy.bands - 1) })
        : copy.copy();
    return shown.webpsaveBuffer({ keep: 'none' });
  } catch (error) {
    // After a trap, its memory may be in any state.
    if ((error as Error).name === 'RuntimeError') starting = undefined;
    return undefined;
  }
}
