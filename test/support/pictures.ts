import Vips from 'wasm-vips';

let starting: Promise<typeof Vips> | undefined;
const loaded = () => (starting ??= Vips({ dynamicLibraries: ['vips-heif.wasm'] }));

/** A picture of one colour, in the format that the suffix names. */
export async function pictureFile(suffix: string, [width, height] = [400, 300], colour = [200, 30, 30]) {
  const vips = await loaded();
  return vips.Image.black(width!, height!)
    .newFromImage(colour)
    .copy({ interpretation: 'srgb' })
    .writeToBuffer(suffix);
}

/** Its size, and the strongest colour in its middle. */
export async function describePicture(bytes: Uint8Array) {
  const image = (await loaded()).Image.newFromBuffer(bytes);
  const colour = image.getpoint(image.width >> 1, image.height >> 1).slice(0, 3);
  return `${image.width}x${image.height} ${['red', 'green', 'blue'][colour.indexOf(Math.max(...colour))]}`;
}

export function picturedPage(image: string, name = 'Fieldfare Kettle') {
  return `<!doctype html><html lang="en-US"><title>${name}</title><meta property="og:image" content="${image}">
    <main><h1>${name}</h1><div class="buy"><span class="price">$31.00</span><p>In stock</p><button>Add to cart</button></div></main>`;
}

/** A list whose items have their photos at `/photo/NUMBER`. */
export function picturedList(numbers: number[]) {
  const items = numbers.map(
    (
      number,
    ) => `<li class="item"><img src="/photo/${number}" alt=""><a href="/item/${number}">Fieldfare Kettle K${1000 + number}</a>
      <span class="price">$${20 + (number % 50)}.00</span></li>`,
  );
  return `<!doctype html><html lang="en-US"><title>Kettles</title><main><h1>Kettles</h1><ul>${items.join('')}</ul></main>`;
}
