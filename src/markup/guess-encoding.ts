// oxlint-disable-next-line no-restricted-imports -- it loads the library's own code, on first use
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';

/** The package's wrapper needs Node's experimental WebAssembly imports, so its module is called directly. */
interface Chardetng {
  memory: { buffer: ArrayBuffer };
  __wbindgen_malloc: (length: number) => number;
  detect: (result: number, bytes: number, length: number) => void;
}

declare const WebAssembly: {
  Module: new (code: Uint8Array) => object;
  Instance: new (module: object, imports: object) => { exports: Chardetng };
};

const SAMPLE_BYTES = 256 * 1024;
/** A £ or ¥ that is no part of a word, which the detector would take for a Polish or Slovak letter. */
const CURRENCY_SIGN = /(?<![a-z\x80-\xff])[£¥](?![a-z\x80-\xff])/gi;

let compiled: object | undefined;

/** The encoding that Firefox's detector, chardetng, names for bytes that declare none. */
export function guessEncoding(bytes: Uint8Array): string {
  const text = Buffer.from(bytes).toString('latin1');
  const start = Math.max(0, text.search(/[\x80-\xff]/) - 1);
  const sample = Buffer.from(
    text.slice(start, start + SAMPLE_BYTES).replace(CURRENCY_SIGN, '\xa0'),
    'latin1',
  );

  compiled ??= new WebAssembly.Module(
    readFileSync(createRequire(import.meta.url).resolve('chardetng-wasm/dist/chardetng_wasm_bg.wasm')),
  );
  // An instance for each guess, so that there is nothing to free.
  const { exports } = new WebAssembly.Instance(compiled, {
    './chardetng_wasm_bg.js': { __wbindgen_throw: () => {} },
  });
  const { memory, __wbindgen_malloc: allocate, detect } = exports;
  const [result, input] = [allocate(8), allocate(sample.length)];
  new Uint8Array(memory.buffer).set(sample, input);
  detect(result, input, sample.length);
  const [name, length] = new Uint32Array(memory.buffer, result, 2);
  return Buffer.from(memory.buffer, name, length).toString();
}
