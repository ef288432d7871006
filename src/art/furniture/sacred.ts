import { clipped, fill, stroke, WHITE } from "../../drawing/frame.js";
import { corners } from "../../drawing/geometry.js";
import { ellipse, line, polygon, rectangle, svgPath } from "../../drawing/path.js";
import { skull } from "../litter.js";
import { edgeCrack } from "../masonry.js";
import { chip, FINE, fringe, lines, MEDIUM, scatter, solid, stipple } from "../pen.js";
import { boards, candle, type Drawing, spokes } from "./parts.js";

export const coffin: Drawing = (random) => {
  const lid = svgPath("M5.6 9L15.2 5.3L43.8 8.9V15.1L15.2 18.7L5.6 15Z");
  return [
    ...solid(svgPath("M4 8L15 3.7L45.4 7.6V16.4L15 20.3L4 16Z"), { lift: 1.3 }),
    clipped(lid, boards(5, 5, 40, 14, 3, random)),
    stroke(lid, MEDIUM),
    fill(svgPath("M20 11.3H23.5V8.2L25.2 7.8V11.2H39L41.5 12L39 12.8H25.2V16.2L23.5 15.8V12.7H20Z")),
    skull(13, 12, -90),
  ];
};

export const altar: Drawing = (random) => {
  const top = corners(7, 4.5, 35, 12);
  return [
    ...solid(polygon(chip(corners(3.5, 3, 42, 18), random, 1.4)), { lift: 0.6, weight: 0.4 }),
    stipple([...scatter([7, 18.6], 2.2, 10, random), ...scatter([41, 19], 1.8, 8, random)]),
    ...solid(polygon(chip(top, random, 1.2)), { lift: 1.2 }),
    stroke(rectangle(8.3, 5.8, 32.4, 9.4), FINE),
    edgeCrack(corners(7, 4.5, 9, 12), random),
    stroke(fringe([18.5, 19], [30.5, 19], 90, 1.3, 0.6, random), FINE),
    fill(rectangle(18.5, 4, 12, 15)),
    stroke(
      [
        ...line([19.5, 4.5], [19.5, 18.5]),
        ...line([29.5, 4.5], [29.5, 18.5]),
        ...lines(spokes([24.5, 10.6], 2.8, 4.1, 12, random)),
      ],
      MEDIUM,
      WHITE,
    ),
    fill(ellipse(24.5, 10.6, 2), WHITE),
    ...candle(13, 10.5, random),
    ...candle(36, 10.5, random),
  ];
};
