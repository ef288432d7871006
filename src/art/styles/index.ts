import { type Diagnostic, error, type Span } from "../../base/diagnostic.js";
import { oneOf } from "../../base/lists.js";
import type { Style } from "../style.js";
import { cave } from "./cave.js";
import { crypt } from "./crypt.js";
import { dungeon } from "./dungeon.js";
import { sewer } from "./sewer.js";
import { station } from "./station.js";
import { timber } from "./timber.js";

/** The first is the default. */
export const STYLES: readonly [Style, ...Style[]] = [dungeon, crypt, cave, sewer, timber, station];

export function styleCalled(written: { value: string; span: Span } | undefined, diagnostics: Diagnostic[]): Style {
  const style = STYLES.find(({ name }) => name === written?.value.toLowerCase());
  if (written && !style) {
    diagnostics.push(
      error(
        written.span,
        `there is no style called "${written.value}"`,
        `write ${oneOf(STYLES.map(({ name }) => name))}`,
      ),
    );
  }
  return style ?? STYLES[0];
}
