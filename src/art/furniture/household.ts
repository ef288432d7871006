import { BLACK, fill, type Item, shape, stroke, WHITE } from "../../drawing/frame.js";
import { ellipse, line, rectangle, svgPath } from "../../drawing/path.js";
import { FINE, fringe, MEDIUM, solid } from "../pen.js";
import { barrel, boards, candle, type Drawing, dish, openBook, setDown, strap } from "./parts.js";

export const table: Drawing = (random) => [
  ...[13, 35].flatMap((x) => [...solid(ellipse(x, 18.2, 3.7), { lift: 0.7 }), stroke(ellipse(x, 18.2, 2.7), FINE)]),
  ...solid(rectangle(3.5, 3, 42, 14, 0.6), { lift: 1.2 }),
  ...boards(3.5, 3, 42, 14, 4, random),
  ...dish(11.5, 10.5, 3.4),
  stroke(line([18.2, 6.6], [19.8, 5.6]), 0.7),
  ...dish(17.4, 7.2, 1.5),
  ...candle(25, 11, random),
  openBook(36.5, 9.8, 12),
];

export const chest: Drawing = (random) => [
  ...[3.6, 20.8].map((x) => stroke(ellipse(x, 11, 1.3, 2), 0.5)),
  ...solid(rectangle(3.8, 5, 16.8, 12, 0.7), { lift: 1.2 }),
  ...boards(3.8, 5, 16.8, 12, 4, random),
  stroke(fringe([4, 17], [20.4, 17], -90, 1.8, 0.6, random), FINE),
  ...strap(7, 4.6, 12.8),
  ...strap(17.4, 4.6, 12.8),
  ...solid(svgPath("M10.3 14.6H14.1V18Q14.1 19.4 12.2 20Q10.3 19.4 10.3 18Z"), { lift: 0.4, weight: 0.35 }),
  fill([...ellipse(12.2, 16.7, 0.6), ...svgPath("M12.2 16.7L12.7 18.6H11.7Z")]),
];

export const shelves: Drawing = (random) => {
  const books: Item[] = [];
  for (let x = 5; x < 43; ) {
    if (x > 27 && x < 34) {
      books.push(...dish(x + 2.6, 8.3, 2.2), ...dish(x + 6.4, 9.6, 1.4));
      x += 8.8;
    }
    const [width, depth] = [random.between(1.3, 2.4), random.between(5.5, 7.6)];
    const isDark = random.chance(0.3);
    books.push(
      shape(rectangle(x, 4.6, width, depth, 0.25), { fill: isDark ? BLACK : WHITE, stroke: BLACK, weight: MEDIUM }),
      stroke(
        [1, depth - 1].flatMap((y) => line([x + 0.3, 4.6 + y], [x + width - 0.3, 4.6 + y])),
        FINE,
        isDark ? WHITE : BLACK,
      ),
    );
    x += width + 0.25;
  }
  return [
    ...solid(rectangle(3, 3, 43.5, 11, 0.3), { lift: 1.5 }),
    stroke(line([4.3, 14], [4.3, 4.3], [45.2, 4.3], [45.2, 14]), MEDIUM),
    ...books,
    setDown(14, 19.3, -14, [
      ...solid(rectangle(-2.8, -1.9, 5.6, 3.8, 0.3), { lift: 0.5, weight: MEDIUM }),
      stroke(rectangle(-1.6, -1, 3.4, 2), FINE),
    ]),
  ];
};

export const barrels: Drawing = (random) => [
  ...barrel(8, 7.8, 5.4, random),
  ...barrel(18, 10, 4.3, random),
  ...barrel(11.5, 17.6, 4.7, random),
];
