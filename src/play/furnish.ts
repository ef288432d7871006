import { at, cycle, groupBy, least } from "../base/lists.js";
import type { Random } from "../dice/random.js";
import { roughen } from "../dungeon/caves.js";
import { type Chamber, stand } from "../dungeon/chamber.js";
import { bareChamber, type Plot } from "../dungeon/fitting.js";
import { type Furniture, furnitureOn, type Square, squaresOf } from "../dungeon/floor.js";
import { isFurniture, pieceCalled, standingOf } from "../dungeon/furniture.js";
import { cellKey, cellOn, type Edge } from "../dungeon/grid.js";
import { pieceOnMap } from "../dungeon/overlays.js";
import { flood, laySetPiece } from "../dungeon/set-pieces.js";
import type { Kit } from "../kit/kit.js";
import type { MapPlace } from "../kit/places/map-places.js";
import type { Furnishing } from "../kit/styles.js";
import type { Prose } from "../text/rich-text.js";
import { capitalised, literal } from "../text/rich-text.js";
import type { Phrase, Wording } from "../text/wording.js";
import { type Area, type Delve, isChamber, type LaidTile } from "./delve.js";
import { doorwaysOf } from "./key/ways.js";
import { placeChooser } from "./places.js";
import { chestOf, floodIn, holdsTreasure, needsChest, picturesIn, piecesIn, specialIn } from "./sights.js";
import { blockOf } from "./site.js";
import { mouthsOf, stepsFrom } from "./tidy.js";

export const STAIRS: Furniture = pieceCalled("stairs");

/** What a dungeon is furnished from. */
export interface Stock {
  kit: Kit & { roomLines: readonly Prose[] };
  style: Furnishing;
  words: Wording;
}

/** A special's first words name its room, if they are no longer than this. */
const LONGEST_TITLE = 28;
/** What it costs a room to have one square more than the boss's. */
const OUTGROWING = 0.6;
/** The ground of a hex that is no place of the library. */
const HEX_PLOT: Plot = { x: 0, y: 0, width: 5, height: 5, doors: [], isHall: false };

/** Where the ways out of an area leave it, with the nearest to the way in first. */
function doorsOf(area: Area, { links }: Delve, steps: ReadonlyMap<Area, number>): Edge[] {
  const stepsBeyond = ({ from, to, kind }: Delve["links"][number]): number =>
    (steps.get(from === area ? to : from) ?? 0) + (kind === "secret" ? 99 : 0);
  return links
    .filter(({ from, to }) => from === area || to === area)
    .sort((a, b) => stepsBeyond(a) - stepsBeyond(b))
    .flatMap((link) => mouthsOf(link).filter((_, i) => i % 2 === Number(link.to === area)));
}

/** A tile with the squares that a floor has on it, and the furniture that it came with. */
function withSquares(tile: LaidTile, cells: readonly Square[]): LaidTile {
  const squares = new Map(cells.map((cell) => [cellKey(cell), cell]));
  const { width, height, layout = { furniture: [], entry: [], doorSites: [], rows: [] } } = tile.item;
  const own = bareChamber({ x: 0, y: 0, width, height, doors: [], isHall: false }).cells.flatMap(({ x, y }) => {
    const square = squares.get(cellKey(cellOn(tile, { x, y })));
    return square ? { ...square, x, y } : [];
  });
  return { ...tile, item: { ...tile.item, layout: { ...layout, cells: own } } };
}

/**
 * Makes each room a place, with a name, a line, and all that its key speaks of. On paper the place is fitted to the room. A tile
 * stays what it is, and a bare one gets only what the box has.
 */
export function furnishRooms(delve: Delve, { kit, style, words }: Stock, isOnPaper: boolean, random: Random): void {
  const { areas, links, goal } = delve;
  const { genre } = style;
  const places = kit.mapPlaces();
  const chooser = placeChooser(places, genre, random);
  const steps = stepsFrom(at(areas, 0), links);
  const doorways = doorwaysOf(delve);
  const ownLines = random.shuffle(kit.roomLines.filter(({ span }) => span));
  const bareLines = [...ownLines, ...random.shuffle(places.bareLines)];
  const box = new Map(kit.tiles.furniture.map(({ piece, count }) => [piece.name, count]));
  let [bare, hall] = [0, Infinity];

  function describe(area: Area, place: MapPlace | undefined, isWhole: boolean): void {
    const [picture] = picturesIn(area.finds);
    const pictured = picture && `${isFurniture(picture.name) ? "furniture" : "overlay"}.${picture.name}`;
    const thing = picture?.name === "lake" && floodIn(area) ? "key.flooded-room" : pictured;
    const title = specialIn(area.finds)?.meaning.overlay?.title;
    const own = title && title.length <= LONGEST_TITLE && capitalised(literal(title));
    area.name ??= thing && (!place || place.isPlain) ? own || words.say(thing as Phrase) : place?.name?.runs;
    // The author's own lines go to the empty rooms.
    const isForOwnLine = !area.finds.length && bare < ownLines.length;
    const seen = isWhole && place?.lines.length && !isForOwnLine ? random.pick(place.lines) : undefined;
    const line = place?.written?.text ?? (area.flavour ? undefined : seen);
    area.flavour = line?.runs ?? area.flavour ?? (bareLines.length ? cycle(bareLines, bare++).runs : undefined);
  }

  /** A hex is too large to draw to scale, so one piece stands for it. */
  function furnishHex(area: Area): void {
    if (area !== areas[0] && !area.finds.length && !area.hasStairs) {
      // An empty hex is in the key only for its door.
      if (doorways.some(({ here }) => here === area)) area.name = words.say("key.empty-hex");
      return;
    }
    const place = chooser.choose(area);
    describe(area, place, true);
    const { cells = [], furniture = [] } = place?.shape.layout ?? {};
    const ground = place && !place.isPlain ? { cells, furniture: [...furniture], doors: [] } : bareChamber(HEX_PLOT);
    for (const picture of picturesIn(area.finds)) laySetPiece(ground, picture, genre === "future");
    const liquid = floodIn(area);
    if (liquid) flood(ground, liquid);
    area.terrain = ground.cells;
    const pictured = picturesIn(area.finds).map(({ name = "" }) => pieceOnMap(name) ?? "");
    // The centrepiece is what a place has least of, and is not left in a corner.
    const drawn = [...groupBy(ground.furniture, ({ item }) => item.name)]
      .map(([name, alike]) => ({ name, rank: alike.length + (standingOf(name) === "corner" ? 2 : 0) }))
      .sort((a, b) => a.rank - b.rank)
      .map(({ name }) => name);
    const chest = needsChest(area) && area !== goal ? [chestOf(genre).name] : [];
    const named = [...pictured, ...chest, ...drawn].filter(isFurniture).map(pieceCalled);
    area.furniture = [...piecesIn(area), ...named].slice(0, 1).map((item) => ({ ...at(area.floors, 0), item }));
  }

  /** The box has no tile for ground that is not flat, or for rock within a rectangle. */
  function lackInBox({ cells, furniture }: Chamber, { width, height }: Plot): number {
    const isFlat = cells.length === width * height && cells.every(({ ground, top }) => ground === "floor" && !top);
    const pieces = [...groupBy(furniture, ({ item }) => item.name)];
    return isFlat && pieces.every(([name, alike]) => alike.length <= (box.get(name) ?? 0)) ? 0 : Infinity;
  }

  function fitPlace(area: Area, doors: Edge[]): Chamber {
    const plot = { ...blockOf(at(area.floors, 0)), doors, isHall: area === goal };
    const hasSetPiece = picturesIn(area.finds).length > 0 && !chooser.calledFor(area);
    const fault = (chamber: Chamber): number =>
      isOnPaper
        ? OUTGROWING * Math.max(0, chamber.cells.length - hall) +
          (hasSetPiece ? chamber.cells.filter(({ top }) => top).length : 0) +
          (area === goal ? 0.25 * (plot.width * plot.height - chamber.cells.length) : 0)
        : lackInBox(chamber, plot);
    const fitted = chooser.fit(area, plot, fault);
    const plain = places.all.filter(({ isPlain }) => isPlain);
    const like = (): MapPlace =>
      least(plain, ({ shape }) => Math.abs(shape.layout.cells.length - plot.width * plot.height));
    describe(area, fitted?.place ?? like(), fitted?.isWhole ?? false);
    const chamber = fitted ?? bareChamber(plot);
    if (area === goal) hall = chamber.cells.length;
    // The author's own plans stay as they were drawn.
    if (isOnPaper && places.isRough && fitted?.place.id !== "own" && area !== goal) roughen(chamber, plot, random);
    return chamber;
  }

  function furnish(area: Area): void {
    const doors = doorsOf(area, delve, steps);
    const drawn = area.floors.flatMap(furnitureOn);
    const isBare = area.kind === "room" && !at(area.floors, 0).item.layout;
    const chamber = isBare
      ? fitPlace(area, doors)
      : { cells: area.floors.flatMap(squaresOf), furniture: [...drawn], doors };
    if (area.kind === "room" && !isBare)
      describe(area, area.name ? undefined : chooser.choose({ ...area, name: [] }), false);
    const has = (test: (piece: Furniture) => boolean): boolean => chamber.furniture.some(({ item }) => test(item));

    const { cells } = chamber;
    const pictures = picturesIn(area.finds);
    const jumps = links.filter(({ from, to }) => from === area || to === area).map(({ kind }) => kind);
    if (jumps.includes("portal")) pictures.push({ name: style.portal });
    for (const picture of pictures) laySetPiece(chamber, picture, genre === "future");
    const liquid = floodIn(area);
    if (isOnPaper && liquid) flood(chamber, liquid);
    const isLanding = (area === areas[0] && area.kind === "room") || jumps.includes("stairs");
    const hasOwnStairs = pictures.some(({ name = "" }) => pieceOnMap(name) === "stairs");
    if ((isLanding || (area.hasStairs && !hasOwnStairs)) && !has(({ name }) => name === STAIRS.name))
      stand(chamber, STAIRS, true);
    for (const piece of piecesIn(area)) if (!has(({ name }) => name === piece.name)) stand(chamber, piece, true);
    if (area.kind === "room" && needsChest(area) && !has((piece) => holdsTreasure(piece, genre)))
      stand(chamber, chestOf(genre));

    if ((isBare && isOnPaper) || chamber.cells !== cells)
      area.floors = area.floors.map((tile) => withSquares(tile, chamber.cells));
    area.furniture = chamber.furniture.filter((laid) => !drawn.includes(laid));
    for (const { item } of area.furniture) box.set(item.name, (box.get(item.name) ?? 0) - 1);
  }

  // The boss chooses first, then those that are called something, and then the largest, which the fewest places fit.
  const turnOf = (area: Area): number => {
    const { width, height } = blockOf(at(area.floors, 0));
    return area === goal ? -Infinity : isChamber(area) && chooser.calledFor(area) ? -1000 : -width * height;
  };
  for (const area of areas) area.hasStairs ||= area.finds.some(({ meaning }) => meaning.piece === "stairs");
  for (const area of areas.toSorted((a, b) => turnOf(a) - turnOf(b))) {
    if (area.kind === "hex") furnishHex(area);
    else if (area.kind === "room" || area.finds.length || area.hasStairs) furnish(area);
  }
}
