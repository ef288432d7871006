// Measures, in Chromium, how long a keystroke takes to show in each part's preview. Run it with `npm run editor:speed [-- PART...]`.
import { usualParts } from "../dist/pipeline/parts.js";
import { serveEditor } from "../dist/server/server.js";
import { wording } from "../dist/text/wording.js";
import { launchChromium } from "./chromium.js";

const WARM_UP = "abcdef";
const LETTERS = "ghijklmno";
const PAUSE = 120;
/** The title is on every page, so no edit to it can be skipped. Another field must be on the first page of each part that is timed. */
const FIELD = process.env.FIELD ?? "Title";

/** In the page: milliseconds from the next keystroke until the field, and then all of the new picture, have been painted. */
function timeNextEdit() {
  const once = (target, type) =>
    new Promise((resolve) => target.addEventListener(type, resolve, { once: true, capture: true }));
  const painted = () =>
    new Promise((resolve) => requestAnimationFrame(() => setTimeout(() => resolve(performance.now()))));
  async function loaded(page) {
    await new Promise((resolve) => {
      const changes = { subtree: true, characterData: true, attributeFilter: ["src"] };
      new MutationObserver(resolve).observe(page, changes);
    });
    while ([...page.querySelectorAll("img")].some((band) => !band.complete)) await once(page, "load");
  }
  globalThis.timing = once(document, "keydown").then(async ({ timeStamp }) => {
    const events = [once(document, "input"), loaded(document.querySelector(".page"))];
    return Promise.all(events.map(async (event) => (await event.then(painted)) - timeStamp));
  });
}

const median = (numbers) => Math.round(numbers.toSorted((a, b) => a - b)[numbers.length >> 1]);

const server = await serveEditor({ site: "dist/editor", ports: [0], explain: String });
const browser = await launchChromium();
const rows = {};
const named = process.argv.slice(2);
for (const part of named.length ? named : usualParts(false)) {
  const page = await browser.newPage({ viewport: { width: 1440, height: 900 } });
  const name = wording().label(`part.${part}`);
  await page.goto(server.address);
  await page.getByRole("button", { name: "The Hollow Keep" }).click();
  await page.getByRole("tab", { name, exact: true }).click();
  await page.getByRole("img", { name: `${name}, page 1` }).waitFor();
  await page.getByLabel(FIELD, { exact: true }).click();
  // The first check of the whole kit would share the processor.
  await page.waitForTimeout(2500);
  const times = [];
  for (const letter of WARM_UP + LETTERS) {
    await page.waitForTimeout(PAUSE);
    await page.evaluate(timeNextEdit);
    await page.keyboard.press(letter);
    times.push(await page.evaluate(() => globalThis.timing));
  }
  const [field, preview] = [0, 1].map((i) => times.slice(WARM_UP.length).map((each) => each[i]));
  rows[part] = {
    "field, ms": median(field),
    "preview, ms": median(preview),
    "slowest, ms": Math.round(Math.max(...preview)),
  };
  await page.close();
}
console.table(rows);
await browser.close();
await server.close();
