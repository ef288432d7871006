import type { JSX } from "preact";
import { useEffect, useMemo } from "preact/hooks";

/** For an `img`, where an SVG can run nothing and reach nothing, whatever a theme's text holds. */
export const svgAddress = (svg: string): string => URL.createObjectURL(new Blob([svg], { type: "image/svg+xml" }));

export function SvgPicture({ svg, alt = "" }: { svg: string; alt?: string }): JSX.Element {
  // The browser goes on showing the old picture until the new one has loaded.
  const address = useMemo(() => svgAddress(svg), [svg]);
  useEffect(() => () => URL.revokeObjectURL(address), [address]);
  return <img src={address} alt={alt} draggable={false} />;
}
