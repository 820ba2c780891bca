/** The code of the digit zero in Arabic, Persian, Devanagari, Bengali, Thai, Lao, Burmese, Khmer and full-width text. */
const ZEROS = [0x660, 0x6f0, 0x966, 0x9e6, 0xe50, 0xed0, 0x1040, 0x17e0, 0xff10];
const OTHER_DIGIT = /[٠-٩۰-۹०-९০-৯๐-๙໐-໙၀-၉០-៩０-９：∶]/g;

/** The text with ASCII digits and colons. Its length, and so every offset, stays the same. */
export function asciiDigits(text: string): string {
  return text.replace(OTHER_DIGIT, (digit) => {
    const code = digit.charCodeAt(0);
    const zero = ZEROS.find((first) => code >= first && code <= first + 9);
    return zero === undefined ? ':' : String(code - zero);
  });
}
