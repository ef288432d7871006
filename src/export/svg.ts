import { remember } from "../base/lists.js";
import type { Font } from "../drawing/font.js";
import { type Bitmap, type Frame, type Item, type Shape, type Text, WHITE } from "../drawing/frame.js";
import type { Matrix, Size } from "../drawing/geometry.js";
import type { Path, Segment } from "../drawing/path.js";
import { fine, mm } from "./rounding.js";
import { discData, dotsAsPoints, isDots } from "./svg-dots.js";

export interface SvgOptions {
  title: string;
  /** Its size in pixels. Without them it is sized in millimetres. */
  pixels?: Size | undefined;
  /** Where it is cut, if that is not round its box. There is no white outside. */
  outline?: Path | undefined;
}

const escaped = (text: string): string => text.replace(/[<>&"]/g, (character) => `&#${character.charCodeAt(0)};`);
/** Art that is drawn once is in picture after picture. */
const pathTexts = new WeakMap<Path, string>();

function segmentData(segment: Segment): string {
  let data = "MLCZ".charAt(segment[0]);
  for (let i = 1; i < segment.length; i++) data += i > 1 ? ` ${mm(segment[i] as number)}` : mm(segment[i] as number);
  return data;
}

/** A string that is added to is kept as all its scraps, in many times the memory of one that is joined. */
const pathData = (path: Path): string => remember(pathTexts, path, () => path.map(segmentData).join(""));

/** Glyphs are scaled by about a thousandth, which five decimals would get wrong enough to lengthen a line. */
const factor = (value: number): number => Math.round(value * 1e8) / 1e8;
const matrix = ([a, b, c, d, e, f]: Matrix): string =>
  ` transform="matrix(${[a, b, c, d].map(factor).join(" ")} ${mm(e)} ${mm(f)})"`;

// Links are written the old way, with xlink, since not every drawing program knows the new.
const NAMESPACES = 'xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink"';
const ROUND_PEN = 'stroke-linecap="round" stroke-linejoin="round" stroke-miterlimit="10"';

function shapeElement({ path, fill, stroke, weight = 0.25, dash, sharp, opacity }: Shape): string {
  if (!path.length) return "";
  if (stroke && !sharp && isDots(path))
    return `<path d="${discData(path, weight)}" fill="${stroke}"${opacity ? ` fill-opacity="${opacity.toFixed(2)}"` : ""}/>`;
  const pen = [
    ` stroke="${stroke}" stroke-width="${fine(weight)}"`,
    dash?.length ? ` stroke-dasharray="${(sharp ? dash : dotsAsPoints(dash)).map(mm).join(" ")}"` : "",
    sharp ? ' stroke-linecap="butt" stroke-linejoin="miter"' : "",
  ];
  const fade = opacity ? ` ${fill ? "fill" : "stroke"}-opacity="${opacity.toFixed(2)}"` : "";
  return `<path d="${pathData(path)}" fill="${fill ?? "none"}"${stroke ? pen.join("") : ""}${fade}/>`;
}

const dataUrls = new WeakMap<Bitmap, string>();

/** Kept, since a back or an emblem is in picture after picture. */
function dataUrl(bitmap: Bitmap): string {
  const [type, bytes] = bitmap.clear ? ["png", bitmap.clear.png] : ["jpeg", bitmap.jpeg];
  const encoded = (): string => btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  return remember(dataUrls, bitmap, () => `data:image/${type};base64,${encoded()}`);
}

const outlines = new WeakMap<Font, Map<number, string>>();

/** Kept from picture to picture, since a deck is set in the same few letters. */
export function outlineOf(font: Font, glyph: number): string {
  const known = remember(outlines, font, () => new Map<number, string>());
  return remember(known, glyph, () => font.face().getGlyph(glyph).path.toSVG());
}

/** An inked frame on white. Its glyphs are outlines, so it needs no font. */
export function exportSvg(frame: Frame, { title, pixels, outline }: SvgOptions): string {
  const definitions: string[] = [];
  const ids = new Map<Frame["items"] | Bitmap, string>();
  const glyphIds = new Map<Font, Map<number, string>>();
  const define = (element: (id: string) => string): string => {
    const index = definitions.push("") - 1;
    definitions[index] = element(`d${index}`);
    return `#d${index}`;
  };

  function textElement({ x, y, font, size, glyphs, fill }: Text): string {
    const em = font.face().unitsPerEm;
    const known = remember(glyphIds, font, () => new Map<number, string>());
    let left = 0;
    const uses = glyphs.map(({ id: glyph, text, advance, dx, dy }) => {
      const across = Math.round((left + dx) * em);
      left += advance;
      if (text === " ") return "";
      const href = remember(known, glyph, () => define((id) => `<path id="${id}" d="${outlineOf(font, glyph)}"/>`));
      return `<use xlink:href="${href}" x="${across}"${dy ? ` y="${Math.round(dy * em)}"` : ""}/>`;
    });
    const label = escaped(glyphs.map(({ text }) => text).join(""));
    return `<g aria-label="${label}" fill="${fill}"${matrix([size / em, 0, 0, -size / em, x, y])}>${uses.join("")}</g>`;
  }

  function element(item: Item): string {
    switch (item.kind) {
      case "shape":
        return shapeElement(item);
      case "text":
        return textElement(item);
      case "field":
        return elements(item.items);
      case "picture": {
        const href = remember(ids, item.bitmap, () =>
          define(
            (id) =>
              `<image id="${id}" width="1" height="1" preserveAspectRatio="none" xlink:href="${dataUrl(item.bitmap)}"/>`,
          ),
        );
        const opacity = item.opacity === undefined ? "" : ` opacity="${item.opacity}"`;
        return `<use xlink:href="${href}"${opacity}${matrix([item.width, 0, 0, item.height, 0, 0])}/>`;
      }
      case "group": {
        const { clip, transform } = item;
        const clipId = clip && define((id) => `<clipPath id="${id}"><path d="${pathData(clip)}"/></clipPath>`);
        return `<g${transform ? matrix(transform) : ""}${clipId ? ` clip-path="url(${clipId})"` : ""}>${elements(item.items)}</g>`;
      }
      case "placement": {
        const { items } = item.frame;
        if (!items.length) return "";
        if (!item.frame.isStamp) return `<g${matrix(item.transform)}>${elements(items)}</g>`;
        const href = remember(ids, items, () => define((id) => `<g id="${id}">${elements(items)}</g>`));
        return `<use xlink:href="${href}"${matrix(item.transform)}/>`;
      }
    }
  }
  const elements = (items: readonly Item[]): string => items.map(element).join("");

  const [width, height] = [fine(frame.width), fine(frame.height)];
  const paper = outline
    ? shapeElement({ kind: "shape", path: outline, fill: WHITE })
    : `<rect width="${width}" height="${height}" fill="${WHITE}"/>`;
  const body = elements(frame.items);
  const size = pixels ? `width="${pixels.width}" height="${pixels.height}"` : `width="${width}mm" height="${height}mm"`;
  return [
    `<svg ${NAMESPACES} ${size} viewBox="0 0 ${width} ${height}" preserveAspectRatio="none" ${ROUND_PEN}>`,
    `<title>${escaped(title)}</title>`,
    `<defs>${definitions.join("\n")}</defs>`,
    paper,
    body,
    "</svg>\n",
  ].join("\n");
}
