import type { Reference } from "pdfkit";
import { MM_PER_POINT } from "../base/lengths.js";
import { remember } from "../base/lists.js";
import type { Family, Font } from "../drawing/font.js";
import type { Binding, Bitmap, Frame, Item } from "../drawing/frame.js";
import type { BoundPage } from "../drawing/numbering.js";
import { Operators } from "./operators.js";
import { type Content, contentOf, STEPS } from "./pdf-content.js";
import { declareForm, fieldsOf, type Widget, writeField } from "./pdf-fields.js";
import { embedFont, hasPostScriptOutlines, type LatestSubsets, openSubsets, type Subsets } from "./pdf-fonts.js";
import { type Compressor, type Deflate, deflateOnce, openStreams, WholeDocument } from "./pdf-streams.js";

export interface PdfFile {
  pages: readonly BoundPage[];
  title: string;
  language: string;
  author?: string | undefined;
  /** The edge that two-sided printing should turn the paper on. */
  flip?: "long-edge" | "short-edge" | undefined;
  /** The fonts that the pages' fields are typed in. Without them, there are no fields. */
  typing?: Family | undefined;
  /** Pages count from 0. */
  bookmarks?: readonly { title: string; page: number }[] | undefined;
}

const DUPLEX = { "long-edge": "DuplexFlipLongEdge", "short-edge": "DuplexFlipShortEdge" };

/** A stamp is cut off at its box, and art may stray a little outside its frame. */
const OVERHANG = 30;

const SCALE = (1 / MM_PER_POINT).toFixed(6);

/** Writes some PDFs, a page for each frame. They share one subset of each font. The same files always give the same bytes. */
export type PdfWriter = (files: readonly PdfFile[]) => Promise<Uint8Array[]>;

/** What the files of one build share. */
interface SharedByFiles {
  subsets: Subsets;
  deflate: Deflate;
  stampContent(stamp: Frame): Content;
}

/** One page of one file. */
interface Sheet {
  page: Frame;
  content: Content;
  /** What each of its numbered frames says in this file. */
  numbers: ReadonlyMap<Frame, Content>;
  fields: readonly Widget[];
}

/** A writer turns a frame into operators and compresses those once, however many files or builds it is in. */
export function openPdfWriter(compressor: Compressor): PdfWriter {
  const keptContents = new WeakMap<Frame | Frame["items"], Content>();
  const keptNumbers = new WeakMap<Frame, Content>();
  const keptInKit = new WeakMap<Binding, typeof keptNumbers>();
  const keptDeflated = new WeakMap<Uint8Array, Uint8Array>();
  const latestSubsets: LatestSubsets = new WeakMap();

  return async (files) => {
    const subsets = openSubsets(latestSubsets);
    const deflate = deflateOnce(compressor, keptDeflated);
    const out = new Operators();
    const contents = new Map<Frame | Frame["items"], Content>();

    /** Notes the glyphs of some content and of its stamps, and sets their compression going. */
    function gathered(content: Content): Content {
      void deflate(content.bytes);
      for (const [font, glyphs] of content.fonts) subsets.use(font, glyphs);
      for (const object of content.objects) if ("items" in object && object.isStamp) stampContent(object);
      return content;
    }
    function keptIn<K extends object>(kept: WeakMap<K, Content>, key: K, write: () => Content): Content {
      const content = kept.get(key) ?? write();
      if (![...content.fonts.keys()].some(hasPostScriptOutlines)) kept.set(key, content);
      return gathered(content);
    }
    const frameContent = (key: Frame | Frame["items"], frame: Frame, steps: number, setUp = ""): Content =>
      remember(contents, key, () =>
        keptIn(keptContents, key, () => contentOf(frame.items, out, subsets.codes, steps, setUp)),
      );
    const numberContent = (frame: Frame, binding: Binding | undefined): Content =>
      keptIn(binding ? remember(keptInKit, binding, () => new WeakMap()) : keptNumbers, frame, () =>
        contentOf(frame.renumber?.(binding) ?? [], out, subsets.codes, STEPS.page, ""),
      );
    const stampContent = (stamp: Frame): Content => frameContent(stamp.items, stamp, STEPS.stamp);
    const look = (items: readonly Item[], setUp: string): Content =>
      gathered(contentOf(items, out, subsets.codes, STEPS.page, setUp));

    const pending: { file: PdfFile; sheets: Sheet[] }[] = [];
    for (const file of files) {
      const sheets = file.pages.map((bound): Sheet => {
        const page = bound.alone ?? bound;
        const content = frameContent(page, page, STEPS.page, `${SCALE} 0 0 ${SCALE} 0 0 cm`);
        const numbers = content.objects.flatMap((object): [Frame, Content][] =>
          "items" in object && object.renumber ? [[object, numberContent(object, bound.binding)]] : [],
        );
        return { page, content, numbers: new Map(numbers), fields: file.typing ? fieldsOf(page, look) : [] };
      });
      // Each stream holds its compressor's memory until it has been heard from, so one file back is waited for.
      await Promise.all(pending.at(-1)?.sheets.map(({ content }) => deflate(content.bytes)) ?? []);
      pending.push({ file, sheets });
    }
    return Promise.all(pending.map(({ file, sheets }) => writePdf(file, sheets, { subsets, deflate, stampContent })));
  };
}

async function writePdf(
  { title, author, language, flip, typing, bookmarks = [] }: PdfFile,
  sheets: readonly Sheet[],
  { subsets, deflate, stampContent }: SharedByFiles,
): Promise<Uint8Array> {
  const doc = new WholeDocument({
    autoFirstPage: false,
    compress: false,
    font: null,
    lang: language,
    pdfVersion: "1.7",
    info: { Title: title, ...(author && { Author: author }), Creator: "Delvepress", CreationDate: new Date(0) },
  });
  const streams = openStreams(doc, deflate);
  doc._root.data.ViewerPreferences = doc.ref({
    PrintScaling: "None",
    DisplayDocTitle: true,
    Duplex: flip ? DUPLEX[flip] : "Simplex",
  });

  const written = new Map<Font | Bitmap | Content, Reference>();
  const fontRef = (font: Font): Reference =>
    remember(written, font, () => embedFont(streams, font, subsets.programOf(font)));
  const formRef = (content: Content, BBox: readonly number[]): Reference =>
    remember(written, content, () =>
      streams.stream({ Type: "XObject", Subtype: "Form", BBox, Resources: resourcesOf(content) }, content.bytes),
    );
  const objectRef = (source: Frame | Bitmap, numbers?: Sheet["numbers"]): Reference =>
    "items" in source
      ? formRef(numbers?.get(source) ?? stampContent(source), [
          -OVERHANG,
          -OVERHANG,
          source.width + OVERHANG,
          source.height + OVERHANG,
        ])
      : remember(written, source, () => writeImage(streams, source));
  const resourcesOf = ({ fonts, objects, opacities }: Content, numbers?: Sheet["numbers"]): object => ({
    ...(opacities.size > 0 && {
      ExtGState: Object.fromEntries(
        [...opacities].map((percent) => [`G${percent}`, { ca: percent / 100, CA: percent / 100 }]),
      ),
    }),
    ...(fonts.size > 0 && { Font: Object.fromEntries([...fonts.keys()].map((font, i) => [`F${i}`, fontRef(font)])) }),
    ...(objects.length > 0 && {
      XObject: Object.fromEntries(objects.map((source, i) => [`X${i}`, objectRef(source, numbers)])),
    }),
  });

  const widgets = sheets.flatMap(({ page, content, numbers, fields }, index) => {
    doc.addPage({ size: [page.width / MM_PER_POINT, page.height / MM_PER_POINT], margin: 0 });
    for (const bookmark of bookmarks.filter((each) => each.page === index)) doc.outline.addItem(bookmark.title);
    // pdfkit's own content turns the page upside down, and ours follows it.
    doc.page.dictionary.data.Contents = [doc.page.content, streams.stream({}, content.bytes)];
    Object.assign(doc.page.resources.data, resourcesOf(content, numbers));
    return fields.map((field) => writeField(doc, streams, field, formRef));
  });
  if (typing && widgets.length) declareForm(doc, streams, widgets, typing);
  await streams.finish();
  doc.end();
  return doc.bytes();
}

function writeImage(
  streams: ReturnType<typeof openStreams>,
  { width, height, isGrey, jpeg, clear }: Bitmap,
): Reference {
  const image = { Type: "XObject", Subtype: "Image", Width: width, Height: height };
  const pixels = (isOneLevel: boolean): object => ({
    ...image,
    ColorSpace: isOneLevel ? "DeviceGray" : "DeviceRGB",
    BitsPerComponent: 8,
  });
  // The matte is the white that the JPEG has mixed in, for the reader to take out.
  const SMask = clear && streams.stream({ ...pixels(true), Matte: isGrey ? [1] : [1, 1, 1] }, clear.alpha);
  return streams.stream({ ...pixels(isGrey), Filter: "DCTDecode", ...(SMask && { SMask }) }, jpeg);
}
