import jsQR from 'jsqr';

const SCALE = 4;

/** Scans a QR code from its rows of dots, each true if light. */
export function readCode(dots: boolean[][]) {
  const [width, height] = [dots[0]!.length * SCALE, dots.length * SCALE];
  const pixels = Uint8ClampedArray.from({ length: width * height * 4 }, (_, index) => {
    const pixel = index >> 2;
    return dots[Math.floor(pixel / width / SCALE)]![Math.floor((pixel % width) / SCALE)] ? 255 : 0;
  });
  return jsQR(pixels, width, height)?.data;
}
