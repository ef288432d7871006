import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { PagePicture } from "../worker/jobs.js";
import { type Images, useLoadedArt } from "./loaded-art.js";
import { Spots } from "./spots.js";
import { Words } from "./words.js";

interface PageProps {
  picture: PagePicture;
  scale: number;
  label: string;
}

/** A page, at `scale` times the size at which all of it shows. */
export function Page({ picture, scale, label }: PageProps): JSX.Element {
  const { page, images } = useLoadedArt({ picture, label });
  const frame = useRef<HTMLElement>(null);
  const middle = useRef({ x: 0.5, y: 0 });

  // Zooming keeps the middle of the view where it was.
  useLayoutEffect(() => {
    const box = frame.current;
    box?.scrollTo(
      middle.current.x * box.scrollWidth - box.clientWidth / 2,
      middle.current.y * box.scrollHeight - box.clientHeight / 2,
    );
  }, [scale, !page]);
  function noteMiddle({ currentTarget: box }: { currentTarget: HTMLElement }): void {
    middle.current = {
      x: (box.scrollLeft + box.clientWidth / 2) / box.scrollWidth,
      y: (box.scrollTop + box.clientHeight / 2) / box.scrollHeight,
    };
  }

  return (
    <section ref={frame} class="page-frame" aria-label="The page" tabIndex={scale > 1 ? 0 : -1} onScroll={noteMiddle}>
      {page && <Paper {...page} scale={scale} images={images} />}
    </section>
  );
}

function Paper({ picture, scale, label, images }: PageProps & { images: Images }): JSX.Element {
  const { bands, words, spots, width, height } = picture;
  return (
    <div role="img" class="page" aria-label={label} style={{ "--shape": width / height, "--scale": scale }}>
      <div class="art">
        {bands.map(({ top, bottom, svg }) => (
          <img
            key={top}
            src={images.get(svg)?.src}
            alt=""
            draggable={false}
            style={{ clipPath: `inset(${top * 100}% 0 ${(1 - bottom) * 100}%)` }}
          />
        ))}
      </div>
      {words && <Words words={words} width={width} height={height} />}
      {spots && <Spots spots={spots} />}
    </div>
  );
}
