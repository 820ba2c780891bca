/** Where a script will find the picture, `src` holds a stand-in. */
const ADDRESS_ATTRIBUTES = ['data-src', 'data-lazy-src', 'data-original', 'src'];
const STAND_IN = /^\s*data:|[{}]|place-?holder|spacer|blank\.|pixel\./i;

/** The address of a channel's `img` as written. Unlike a photo, it may be small or a drawing. */
export function logoAddressOf(image: { attribute(name: string): string | undefined }): string | undefined {
  return ADDRESS_ATTRIBUTES.map((name) => image.attribute(name)).find(
    (address) => address && !STAND_IN.test(address),
  );
}

/** The parts of "101 North One" or "7. Isle TV". A small bare number may be part of the name, as in "5 Star". */
export function splitChannelNumber(label: string): { name: string; number?: string } {
  const [, long, marked, name] =
    /^(?:(\d{3,4}) |(\d{1,4})(?:\.| [-–·|]) )((?:\d+ ?)?\p{L}.*)$/u.exec(label) ?? [];
  return name ? { name, number: long ?? marked } : { name: label };
}
