import { renderPages } from "../../scripts/render.js";

// pdfjs draws no line thinner than a pixel, so a pixel must be finer than the finest nib.
const DPI = 160;

/** For each page as it renders: its ink in percent, the clear margin in mm, and the share of its pixels that have colour. */
export async function measureInk(bytes, pages = undefined) {
  return (await renderPages(bytes, DPI, pages)).map((canvas) => {
    const { width, height } = canvas;
    const { data } = canvas.getContext("2d").getImageData(0, 0, width, height);
    let [darkness, coloured, margin] = [0, 0, Infinity];
    for (let i = 0; i < width * height; i++) {
      const red = data[4 * i];
      const blue = data[4 * i + 2];
      const level = (red + data[4 * i + 1] + blue) / 3;
      if (level === 255) continue;
      darkness += 1 - level / 255;
      if (red !== blue) coloured++;
      const x = i % width;
      const y = (i - x) / width;
      if (level < 245) margin = Math.min(margin, x, y, width - 1 - x, height - 1 - y);
    }
    return {
      ink: (100 * darkness) / (width * height),
      margin: (margin * 25.4) / DPI,
      coloured: coloured / (width * height),
    };
  });
}
