import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import type { Lettering } from "../worker/lettering.js";
import { useDensity } from "./density.js";
import { letterer } from "./letterer.js";

/** Some browsers refuse a canvas of more. */
const MOST_PIXELS = 16_000_000;

/** The words of a page that is so many millimetres wide and high, as sharp as the screen can show them. */
export function Words({ words, width, height }: { words: Lettering; width: number; height: number }): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  const [shownWidth, setShownWidth] = useState(0);
  const density = useDensity();
  const [timesLost, setTimesLost] = useState(0);
  useLayoutEffect(() => {
    // A browser that is short of memory may wipe a canvas.
    canvas.current?.addEventListener("contextrestored", () => setTimesLost((count) => count + 1));
    const observer = new ResizeObserver(([entry]) => setShownWidth(entry?.contentRect.width ?? 0));
    if (canvas.current) observer.observe(canvas.current);
    return () => observer.disconnect();
  }, []);

  const across = Math.round(Math.min(shownWidth * density, Math.sqrt((MOST_PIXELS * width) / height)));
  const down = Math.round((across * height) / width);
  // A canvas of a new size is blank.
  const paint = useMemo(() => letterer(across / width, down / height), [across, down, width, height, timesLost]);
  useLayoutEffect(() => {
    const context = canvas.current?.getContext("2d");
    if (context && across) paint(context, words);
  }, [words, paint]);
  return (
    <canvas ref={canvas} width={across} height={down}>
      {words.runs.map(({ text }) => text).join(" ")}
    </canvas>
  );
}
