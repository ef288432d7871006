import {
  choice,
  fields,
  hasKey,
  listOf,
  located,
  prose,
  type Reader,
  refuse,
  text,
  wholeNumber,
  yesOrNo,
} from "./readers.js";
import type { WrittenFigure, WrittenStandees } from "./theme.js";

const readKeys = fields({
  name: prose,
  icon: located(text),
  picture: located(text),
  count: wholeNumber(0, 50),
  size: choice(["normal", "large"]),
});

const figure: Reader<WrittenFigure> = (value, name, reading) => {
  const keys = value.kind === "scalar" ? { name: prose(value, name, reading) } : readKeys(value, "a standee", reading);
  if (value.kind === "mapping" && !hasKey(value, "name"))
    refuse(reading, value.span, "this standee has no name", 'add "name: "');
  if (keys && "icon" in keys && "picture" in keys)
    refuse(reading, value.span, "this standee has both an icon and a picture", "remove one");
  return keys?.name && { ...keys, name: keys.name };
};

const figures: Reader<WrittenFigure[]> = (value, name, reading) =>
  value.kind === "scalar" && /^(0|no|none)$/i.test(value.text) ? [] : listOf(figure)(value, name, reading);

/** A list is the monsters. */
export const readStandees: Reader<WrittenStandees> = (value, name, reading) =>
  value.kind === "list"
    ? { monsters: figures(value, name, reading) ?? [] }
    : fields({ guess: yesOrNo, monsters: figures, heroes: figures })(value, name, reading);
