import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { extname, join } from "node:path";
import axe from "axe-core";
import { afterAll, beforeAll, expect, onTestFinished } from "vitest";
import { launchChromium } from "../../scripts/chromium.js";

const FOLDER = "/some/folder/";
const TYPES = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml" };

/** A plain web host that has the built site in a folder, and knows nothing else of it. */
export async function staticHost(site = "dist/editor", folder = FOLDER) {
  const server = createServer(({ url }, response) => {
    const file = join(site, url.slice(folder.length) || "index.html");
    if (!url.startsWith(folder) || !existsSync(file)) response.writeHead(404).end();
    else
      response
        .writeHead(200, { "content-type": TYPES[extname(file)] ?? "application/octet-stream" })
        .end(readFileSync(file));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return { server, address: `http://127.0.0.1:${server.address().port}${folder}` };
}

/**
 * Gives a way to visit the editor with a fresh profile. Every visit also checks that the page throws nothing, breaks no
 * rule of its security policy, and asks for nothing outside its own address.
 */
export function useBrowser() {
  const shared = {};
  beforeAll(async () => Object.assign(shared, await staticHost(), { browser: await launchChromium() }));
  afterAll(async () => {
    await shared.browser?.close();
    shared.server?.close();
  });
  return async ({ address = shared.address, beforeLoad, ...options } = {}) => {
    const context = await shared.browser.newContext({
      viewport: { width: 1440, height: 900 },
      serviceWorkers: "block",
      ...options,
    });
    const faults = [];
    await context.grantPermissions(["clipboard-read", "clipboard-write"]);
    if (beforeLoad) await context.addInitScript(beforeLoad);
    context.on("weberror", (thrown) => faults.push(String(thrown.error())));
    context.on(
      "console",
      (message) => /Content.Security.Policy|404/.test(message.text()) && faults.push(message.text()),
    );
    context.on(
      "request",
      (asked) => asked.url().startsWith(address) || /^(blob|data):/.test(asked.url()) || faults.push(asked.url()),
    );
    onTestFinished(async () => {
      await context.close();
      expect(faults).toEqual([]);
    });
    const page = await context.newPage();
    await page.goto(address);
    return page;
  };
}

export function temporaryFolder() {
  const folder = mkdtempSync(join(tmpdir(), "delvepress-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  return folder;
}

/** Runs the real command, and gives the address that it prints. */
export async function startEdit(theme, port = "0") {
  const child = spawn(process.execPath, ["dist/cli/launch.cjs", "edit", theme, "--no-open", "--port", port]);
  onTestFinished(() => child.kill());
  const address = String((await once(child.stdout, "data"))[0]).trim();
  return { address, port: new URL(address).port, stop: () => child.kill() && once(child, "exit") };
}

export async function secondTab(page) {
  const other = await page.context().newPage();
  await other.goto(page.url());
  return other;
}

export const field = (page, label) => page.getByLabel(label, { exact: true });
export const press = (page, name) => page.getByRole("button", { name, exact: typeof name === "string" }).click();
export const choose = (page, name) => page.getByRole("tab", { name, exact: true }).click();

/** Opens one of the form's closed sections, unless it is open. */
export async function unfold(page, id) {
  const button = page.locator(`#${id} .section-button`);
  if ((await button.getAttribute("aria-expanded")) === "false") await button.click();
}

/** The box of the control at a path, such as "bag.blank.count". */
export const boxAt = (page, key) => page.locator(`[data-key="${key}"] :is(input, textarea, select)`).first();

export const openText = (page, text, name = "mine.yaml") =>
  page.getByLabel("Open a theme file").setInputFiles({ name, mimeType: "text/plain", buffer: Buffer.from(text) });

export const toGallery = (page) => page.getByRole("link", { name: "all dungeons" }).click();
export const undo = (page) => page.keyboard.press("ControlOrMeta+z");

/** The open theme's text, as the browser keeps it. */
export const keptText = (page) =>
  page.evaluate(() => JSON.parse(localStorage.getItem(`delvepress.work.${location.hash.slice(1)}`)).text);

/** Drops files or folders of this computer on an element, as a file manager does. */
export async function drop(page, files, selector = ".top-bar, .masthead") {
  await page.locator(selector).scrollIntoViewIfNeeded();
  const { x, y } = await page.locator(selector).boundingBox();
  const session = await page.context().newCDPSession(page);
  const data = { items: [], files, dragOperationsMask: 1 };
  for (const type of ["dragEnter", "dragOver", "drop"])
    await session.send("Input.dispatchDragEvent", { type, x: x + 9, y: y + 9, data });
}

export async function paste(page, label, text, html) {
  await field(page, label).focus();
  await page.evaluate((kinds) => navigator.clipboard.write([new ClipboardItem(kinds)]), {
    "text/plain": text,
    ...(html && { "text/html": html }),
  });
  await page.keyboard.press("ControlOrMeta+v");
}

/** A table as the form shows it: "1–2 Pit". */
export const rowsOf = (page, table) =>
  page.locator(`#${table} .entry:not(.open)`).evaluateAll((rows) =>
    rows.map((row) =>
      [".range", "textarea"]
        .map((part) => row.querySelector(part))
        .map((part) => part.value ?? part.textContent)
        .join(" "),
    ),
  );

export const wordsOf = (page, table) =>
  page.locator(`#${table} .entry:not(.open) textarea`).evaluateAll((boxes) => boxes.map(({ value }) => value));

/** Notes each picture that the page makes, since its policy lets no script read one back. */
export function watchPictures() {
  const create = URL.createObjectURL;
  globalThis.pictures = new Map();
  URL.createObjectURL = (blob) => {
    const address = create(blob);
    globalThis.pictures.set(address, blob);
    return address;
  };
}

/** The SVG that the preview shows. It needs `watchPictures`. */
export const previewSource = (page) =>
  page.locator(".page img").evaluateAll(async (bands) => {
    const shown = bands.filter((band) => band.complete && band.naturalWidth);
    return (await Promise.all(shown.map((band) => globalThis.pictures.get(band.src).text()))).join("");
  });

/** The words on it, with no spaces. */
export const previewWords = async (page) =>
  [...(await previewSource(page)).matchAll(/aria-label="([^"]*)"/g)]
    .map(([, words]) => words)
    .concat(await page.locator(".page canvas").allTextContents())
    .join("")
    .replace(/\s/g, "");

/** The file that a button downloads. */
export async function fileFrom(page, name, within = page) {
  // A large picture takes a slow machine longer than the usual wait.
  const arrival = page.waitForEvent("download", { timeout: 90_000 });
  const [file] = await Promise.all([arrival, within.getByRole("button", { name }).click()]);
  return { name: file.suggestedFilename(), bytes: readFileSync(await file.path()) };
}

/** Downloads through the dialog. */
export async function downloaded(page, name) {
  await press(page, "Download");
  const file = await fileFrom(page, name, page.getByRole("dialog"));
  await page.keyboard.press("Escape");
  return file;
}

export const themeText = async (page) => String((await downloaded(page, "The theme file")).bytes);

/** What axe objects to, and anything outside the form that must be scrolled sideways or is cut off. */
export async function faultsOn(page) {
  await page.evaluate(`globalThis.axe ? 0 : (() => { ${axe.source} })()`);
  return page.evaluate(async () => {
    const { violations } = await globalThis.axe.run({ resultTypes: ["violations"] });
    const boxes = "html, .top-bar, .pane-tabs .tabs, .preview-tools, .odds, .roll-tools, dialog";
    return [
      ...violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html.slice(0, 120)}`)),
      ...[...document.querySelectorAll(boxes)]
        .filter((box) => box.scrollWidth > box.clientWidth)
        .map((box) => `too wide: ${box.className || box.tagName}`),
    ];
  });
}
