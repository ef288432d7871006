import usual from "../../templates/bag.json" with { type: "json" };
import { error } from "../base/diagnostic.js";
import { plain } from "../text/rich-text.js";
import type { Theme, WrittenTokens } from "../theme/theme.js";
import type { Bag, EventToken } from "./kit.js";
import type { Planning } from "./tables.js";

export function planBag({ bag = {}, span }: Theme, { words, diagnostics }: Planning): Bag {
  function counted(
    token: Omit<EventToken, "count" | "trigger">,
    written: WrittenTokens | undefined,
    defaults: { count: number; trigger: number },
  ): EventToken {
    const count = written?.count ?? defaults.count;
    const trigger = written?.trigger?.value ?? Math.min(count, defaults.trigger);
    if (count && trigger > count) {
      const message = `${plain(token.name.runs)} can never happen: it takes ${trigger} tokens, and the bag holds ${count}`;
      const hint = `lower the trigger to ${count}, or raise the count to ${trigger}`;
      diagnostics.push(error(written?.trigger?.span ?? span, message, hint));
    }
    return { ...token, count, trigger };
  }

  const standard = (["monster", "trap"] as const).map((id) => {
    const token = { id, name: { runs: words.say(`token.${id}`) }, effect: { runs: words.say(`token.${id}.effect`) } };
    return counted(token, bag[id], usual[id]);
  });
  const extra = (bag.extra ?? []).map((kind, i) => {
    const { name, icon, effect = { runs: words.say("token.extra.effect") } } = kind;
    return counted({ id: `extra-${i + 1}`, name, effect, icon }, kind, usual.extra);
  });
  return {
    events: [...standard, ...extra].filter(({ count }) => count),
    blanks: bag.blank ?? usual.blank,
    restocks: bag.restock ?? usual.restock,
    spares: usual.spares,
  };
}
