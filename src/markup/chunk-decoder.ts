import { TextDecoder } from '@exodus/bytes/encoding.js';
import { TidemarkError } from '../error.ts';
import { type DecodeOptions, encodingOf, SNIFFED_BYTES, SNIFFED_XML_BYTES } from './decode.ts';

/** Decodes a document that arrives in pieces, once enough has come to tell its encoding. */
export class ChunkDecoder {
  /** True once it is known to name its encoding. Otherwise it is taken for UTF-8. */
  isDeclared = false;
  readonly #options: DecodeOptions;
  readonly #head: Uint8Array[] = [];
  #missing: number;
  #decoder: InstanceType<typeof TextDecoder> | undefined;

  constructor(options: DecodeOptions) {
    this.#options = options;
    this.#missing = options.xml ? SNIFFED_XML_BYTES : SNIFFED_BYTES;
  }

  write(chunk: Uint8Array): string {
    if (this.#decoder) return this.#decoder.decode(chunk, { stream: true });
    this.#head.push(Buffer.from(chunk));
    return (this.#missing -= chunk.length) > 0 ? '' : this.#start();
  }

  end(): string {
    return (this.#decoder ? '' : this.#start()) + this.#decoder!.decode();
  }

  #start(): string {
    const head = Buffer.concat(this.#head.splice(0));
    const declared = encodingOf(head, this.#options, '');
    if (declared === 'replacement')
      throw new TidemarkError('invalid', 'The document is in an encoding that browsers no longer read.');
    this.isDeclared = declared !== '';
    this.#decoder = new TextDecoder(declared || 'UTF-8');
    return this.write(head);
  }
}
