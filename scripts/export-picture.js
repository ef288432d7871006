// Makes the picture in docs/exports.md from real exports. `npm run gallery` runs it.
import sharp from "sharp";
import { exportSvg } from "../dist/export/svg.js";
import { buildImages } from "../dist/index.js";
import { nodeHost, openTheme } from "../dist/node/index.js";
import { saveInRows } from "./manual-pictures.js";

/** The Game Crafter's, in pixels. The safe area begins as far again inside the cut. */
const BLEED = 37.5;

/** The pictures of an export of the cards whose files match some patterns, as PNG. */
async function exported(service, ...patterns) {
  const options = { for: service, only: ["cards"], ink: "colour" };
  const { images } = await buildImages(await openTheme("hollow-keep"), nodeHost, options);
  const planned = images.lots.flatMap(({ orders }) => orders);
  return Promise.all(
    patterns.map((pattern) => {
      const { frame, pixels } = planned.find(({ file }) => pattern.test(file));
      return nodeHost.png(exportSvg(frame, { title: "", pixels }), pixels);
    }),
  );
}

async function withCutAndSafeArea(png) {
  const { width, height } = await sharp(png).metadata();
  const line = (inset, style) =>
    `<rect x="${inset}" y="${inset}" width="${width - 2 * inset}" height="${height - 2 * inset}" fill="none" stroke-width="4" ${style}/>`;
  const lines = line(BLEED, 'rx="36" stroke="#e00"') + line(2 * BLEED, 'stroke="#06e" stroke-dasharray="14 10"');
  const input = Buffer.from(`<svg width="${width}" height="${height}">${lines}</svg>`);
  return sharp(png).composite([{ input }]).toBuffer();
}

const sides = await exported("game-crafter", /^rooms\/008-/, /^rooms\/back/);
const sheet = await exported("tabletop-simulator", /-rooms-1-/);
await saveInRows("exports", 560, [...(await Promise.all(sides.map(withCutAndSafeArea))), ...sheet], { colours: 128 });
