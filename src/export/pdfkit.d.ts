// pdfkit's published types lag behind it. These are the parts that this folder uses, some of them internal,
// which is why package.json holds pdfkit to one minor version.
declare module "pdfkit" {
  export interface Reference {
    data: Record<string, unknown>;
    end(content?: Uint8Array): void;
  }

  export default class PDFDocument {
    constructor(options: object);
    _root: Reference;
    _offset: number;
    _write(data: Uint8Array | string): void;
    outline: { addItem(title: string): void };
    endAcroForm: () => this;
    page: { dictionary: Reference; annotations: Reference[]; resources: Reference; content: Reference };
    addPage(options: { size: [number, number]; margin: number }): this;
    ref(data: object): Reference;
    end(): void;
  }
}
