import { useEffect, useState } from "preact/hooks";

/** A pinch counts in whole steps, so that it is not painted again at every touch. */
const densityNow = (): number => devicePixelRatio * Math.max(1, Math.round(visualViewport?.scale ?? 1));

/** The screen's pixels to each of the page's. A pinch changes it, and so does a move to another screen. */
export function useDensity(): number {
  const [density, setDensity] = useState(densityNow);
  useEffect(() => {
    const listening = new AbortController();
    const update = (): void => setDensity(densityNow());
    const screen = matchMedia(`(resolution: ${devicePixelRatio}dppx)`);
    screen.addEventListener("change", update, { signal: listening.signal });
    visualViewport?.addEventListener("resize", update, { signal: listening.signal });
    return () => listening.abort();
  }, [density]);
  return density;
}
