import PDFDocument, { type Reference } from "pdfkit";
import { remember } from "../base/lists.js";

/** Compresses bytes in the zlib format. */
export type Deflate = (bytes: Uint8Array) => Promise<Uint8Array>;

/** Adds objects to a file. Streams are compressed while the work goes on, and written in order at the end. */
export interface Streams {
  object(data: object): Reference;
  stream(data: object, bytes: Uint8Array): Reference;
  finish(): Promise<void>;
}

/** pdfkit writes a plain string as a name. */
export const pdfText = (text: string): object => Object(text);

/** Something that is in PDF's syntax already, and that pdfkit writes as it is. */
export const inPdfSyntax = (syntax: string): object => ({ [Symbol.toStringTag]: "Syntax", toString: () => syntax });

/** Keeps what pdfkit writes. A file is thousands of short writes, and making bytes of each takes longer than making them. */
export class WholeDocument extends PDFDocument {
  // pdfkit's constructor writes the header before any field of ours could be set.
  declare chunks: (Uint8Array | string)[];

  /** A string is a line, with a byte to each character. */
  override _write(data: Uint8Array | string): void {
    const chunk = typeof data === "string" ? `${data}\n` : data;
    this.chunks ??= [];
    this.chunks.push(chunk);
    this._offset += chunk.length;
  }

  /** Nothing reads the document as a stream. */
  push(): void {}

  bytes(): Uint8Array {
    const whole = new Uint8Array(this._offset);
    let end = 0;
    for (const chunk of this.chunks) {
      if (typeof chunk === "string") for (let i = 0; i < chunk.length; i++) whole[end + i] = chunk.charCodeAt(i);
      else whole.set(chunk, end);
      end += chunk.length;
    }
    return whole;
  }
}

async function webDeflate(bytes: Uint8Array): Promise<Uint8Array> {
  const packed = new Blob([bytes as Uint8Array<ArrayBuffer>]).stream().pipeThrough(new CompressionStream("deflate"));
  return new Uint8Array(await new Response(packed).arrayBuffer());
}

/** What compresses, if anything but the web's own means does. */
export interface Compressor {
  deflate?: Deflate | undefined;
}

/**
 * Compresses each array of bytes once. `done` outlives a build, and so gets only what has worked. A failure is thrown
 * to whoever waits for it, and there may be nobody once the first has been.
 */
export function deflateOnce(compressor: Compressor, done: WeakMap<Uint8Array, Uint8Array>): Deflate {
  const begun = new Map<Uint8Array, Promise<Uint8Array>>();
  const compress = async (bytes: Uint8Array): Promise<Uint8Array> => {
    const packed = done.get(bytes) ?? (await (compressor.deflate?.(bytes) ?? webDeflate(bytes)));
    done.set(bytes, packed);
    return packed;
  };
  return (bytes) =>
    remember(begun, bytes, () => {
      const packed = compress(bytes);
      packed.catch(() => {});
      return packed;
    });
}

export function openStreams(doc: PDFDocument, deflate: Deflate): Streams {
  const waiting: [Reference, Promise<Uint8Array> | Uint8Array][] = [];
  return {
    object(data) {
      const ref = doc.ref(data);
      ref.end();
      return ref;
    },
    stream(data, bytes) {
      const ref = doc.ref({ Filter: "FlateDecode", ...data });
      waiting.push([ref, "Filter" in data ? bytes : deflate(bytes)]);
      return ref;
    },
    async finish() {
      for (const [ref, bytes] of waiting) ref.end(await bytes);
    },
  };
}
