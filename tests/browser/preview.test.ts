import { expect, test } from "vitest";
import { choose, press, useBrowser } from "./support.js";

const visit = useBrowser();

async function opened(options) {
  const page = await visit(options);
  await press(page, /The Hollow Keep/);
  await page.getByRole("img", { name: "Table sheet, page 1" }).waitFor();
  return page;
}

test("a turned page's words wait for its art", async () => {
  const page = await opened();
  await choose(page, "Cards");
  await page.getByRole("img", { name: "Cards, page 1" }).waitFor();
  await page.evaluate(() => {
    const paper = document.querySelector(".page");
    globalThis.artWasLoaded = [];
    new MutationObserver(() =>
      globalThis.artWasLoaded.push([...paper.querySelectorAll("img")].every((band) => band.complete)),
    ).observe(paper.querySelector("canvas"), { subtree: true, characterData: true });
  });
  for (const [button, number] of [
    ["Next page", 2],
    ["Next page", 3],
    ["Previous page", 2],
  ]) {
    await press(page, button);
    await page.getByRole("img", { name: `Cards, page ${number}` }).waitFor();
  }
  expect(await page.evaluate(() => globalThis.artWasLoaded)).toEqual([true, true, true]);
});

test("the words stay sharp on a finer screen, and under a pinch", async () => {
  const page = await opened();
  const browser = await page.context().newCDPSession(page);
  const density = () =>
    page.locator(".page canvas").evaluate((canvas) => Math.round(canvas.width / canvas.clientWidth));
  await expect.poll(density).toBe(1);
  const screen = { ...page.viewportSize(), mobile: false, deviceScaleFactor: 2 };
  await browser.send("Emulation.setDeviceMetricsOverride", screen);
  // An emulated screen does not make Chromium look at media queries again, as a real one does.
  await page.emulateMedia({ reducedMotion: "reduce" });
  await expect.poll(density).toBe(2);
  await browser.send("Emulation.setPageScaleFactor", { pageScaleFactor: 2 });
  await expect.poll(density).toBe(4);
});
