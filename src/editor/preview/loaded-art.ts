import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { svgAddress } from "../widgets/svg-picture.js";
import type { PagePicture } from "../worker/jobs.js";

/** By their SVG. While an image is held, another of its address shows at once. */
export type Images = ReadonlyMap<string, HTMLImageElement>;

const imageOf = (svg: string): HTMLImageElement => Object.assign(new Image(), { src: svgAddress(svg) });

function release(images: Images, kept?: Images): void {
  for (const [svg, { src }] of images) if (!kept?.has(svg)) URL.revokeObjectURL(src);
}

/** The latest page whose art has loaded, so that new words never lie on old art. */
export function useLoadedArt<Page extends { picture: PagePicture }>(
  wanted: Page,
): { page: Page | undefined; images: Images } {
  const [images, setImages] = useState<Images>(new Map());
  const { current: state } = useRef<{ page?: Page; latest: Images }>({ latest: images });
  const svgs = wanted.picture.bands.map(({ svg }) => svg);
  const isReady = svgs.every((svg) => images.has(svg));
  if (isReady) state.page = wanted;

  useLayoutEffect(() => {
    // One page loads at a time, and the pages that were wanted meanwhile are skipped.
    if (isReady || state.latest !== images) return;
    const next = new Map([...new Set(svgs)].map((svg) => [svg, images.get(svg) ?? imageOf(svg)]));
    state.latest = next;
    void Promise.allSettled([...next.values()].map((image) => image.decode())).then(() => {
      state.page = wanted;
      setImages(next);
      release(images, next);
    });
  });
  useEffect(() => () => release(state.latest), []);
  return { page: state.page, images };
}
