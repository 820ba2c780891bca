import { TextDecoder } from '@exodus/bytes/encoding.js';
import { encodingOf, SNIFFED_XML_BYTES } from '../decode.ts';
import { TidemarkError } from '../../error.ts';

/** Decodes XML that arrives in pieces, once enough has come to tell its encoding. */
export class ChunkDecoder {
  readonly #contentType: string | undefined;
  #head: Uint8Array = new Uint8Array(0);
  #decoder: InstanceType<typeof TextDecoder> | undefined;

  constructor(contentType: string | undefined) {
    this.#contentType = contentType;
  }

  write(chunk: Uint8Array): string {
    if (this.#decoder) return this.#decoder.decode(chunk, { stream: true });
    this.#head = Buffer.concat([this.#head, chunk]);
    return this.#head.length < SNIFFED_XML_BYTES ? '' : this.#start().decode(this.#head, { stream: true });
  }

  end(): string {
    return this.#decoder ? this.#decoder.decode() : this.#start().decode(this.#head);
  }

  #start(): InstanceType<typeof TextDecoder> {
    const encoding = encodingOf(this.#head, { contentType: this.#contentType, xml: true });
    if (encoding === 'replacement') {
      throw new TidemarkError('invalid', 'The XML is in an encoding that browsers no longer read.');
    }
    return (this.#decoder = new TextDecoder(encoding));
  }
}
