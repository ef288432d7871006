// Bundles the command in chunks, runs it, and keeps what V8 compiled. src/cli/launch.cts starts from both.
import { chmodSync, copyFileSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { rolldown } from "rolldown";
import { licences } from "./licences.js";

const require = createRequire(import.meta.url);
const inCli = (file) => fileURLToPath(new URL(`../dist/cli/${file}`, import.meta.url));

/** The help has no wide characters, and measuring it for them costs more than all of yargs' other work. */
const plainWidths = {
  name: "plain-widths",
  resolveId: (id) => (id === "string-width" ? "\0width" : undefined),
  load: (id) => (id === "\0width" ? "export default (text) => text.length;" : undefined),
};

/** yargs would lay out its help at every start, to show after a failure. Here a failure has a message of its own. */
const helpOnDemand = {
  name: "help-on-demand",
  transform: (code, id) =>
    /yargs.build.lib.command\.js$/.test(id) ? code.replace(/yargs\S+\.cacheHelpMessage\(\);/, "") : undefined,
};

/** Where each icon lies in its file is found now, and not at every start. package.json holds that file to one version. */
const iconsFound = {
  name: "icons-found",
  async load(id) {
    if (id !== inCli("icon-places.js")) return undefined;
    const places = (await import(pathToFileURL(id))).iconPlaces();
    return `export const iconPlaces = () => JSON.parse(${JSON.stringify(JSON.stringify(places))});`;
  },
};

/** JSON is quicker parsed from a string than built by code. */
const jsonAsText = {
  name: "json-as-text",
  load(id) {
    if (!/[\\/]templates[\\/].*\.json$/.test(id)) return undefined;
    const text = JSON.stringify(JSON.parse(readFileSync(id, "utf8")));
    return { code: `export default JSON.parse(${JSON.stringify(text)});`, moduleType: "js" };
  },
};

/** Often imported and seldom used. Each starts a chunk, as `await import` does, and so is loaded only if it is called. */
const SELDOM_USED = [
  "fontkit",
  "linebreak",
  ...["tables/open", "tables/read", "tables/formats/markdown", "tables/formats/delimited", "node/renderer"].map(
    (name) => inCli(`../${name}.js`),
  ),
];

const { gather, libraryNotices } = licences();
const bundle = await rolldown({
  input: [inCli("main.js"), ...SELDOM_USED],
  platform: "node",
  // yaml's build for Node asks the environment, at every token, whether to log it.
  resolve: { alias: { yaml: join(dirname(require.resolve("yaml/package.json")), "browser/index.js") } },
  // It would put what all use in a chunk that is seldom wanted.
  experimental: { chunkOptimization: false },
  // These are loaded only for a theme or an export that needs them.
  external: ["sharp", "@pdf-lib/fontkit"],
  plugins: [plainWidths, helpOnDemand, iconsFound, jsonAsText, gather()],
  checks: { emptyImportMeta: false, bundlerTimings: false },
});
const { output } = await bundle.generate({
  format: "cjs",
  entryFileNames: ({ facadeModuleId }) => (facadeModuleId === inCli("main.js") ? "main.cjs" : "[name]-[hash].cjs"),
  chunkFileNames: "[name]-[hash].cjs",
  exports: "named",
  dynamicImportInCjs: false,
  comments: false,
});
// ASCII is read without decoding, and held in half the memory.
const inAscii = (code) =>
  code.replace(/[\u0080-\uffff]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`);
// No export is ever reassigned, so a call from one chunk to another need not go through a getter.
const GETTER =
  /^Object\.defineProperty\(exports, ("[^"]+"), \{\s*enumerable: true,\s*get: function\(\) \{\s*return ([\w$.]+);\s*\}\s*\}\);/gm;
rmSync(inCli("bundle"), { recursive: true, force: true });
mkdirSync(inCli("bundle"));
for (const { fileName, code } of output)
  writeFileSync(inCli(`bundle/${fileName}`), inAscii(code).replace(GETTER, "exports[$1] = $2;"));
writeFileSync(inCli("licences.txt"), libraryNotices());
// fontkit's table of characters is read from beside the launcher, whose place every chunk takes for its own.
copyFileSync(join(dirname(require.resolve("unicode-properties")), "data.trie"), inCli("data.trie"));
// tsc writes it without its executable bit, and `chmod` is not on every system.
chmodSync(inCli("launch.cjs"), 0o755);

// V8 compiles a function when it is first called, so the usual commands are run before its work is kept.
const { command, scripts, COMPILED_BY, THIS_NODE } = require(inCli("launch.cjs"));
const out = mkdtempSync(join(tmpdir(), "delvepress-"));
const quiet = { out() {}, err: console.error };
for (const args of [
  ["--help"],
  ["check", "hollow-keep"],
  ["build", "hollow-keep", "--out", out],
  ["odds", "hollow-keep"],
  ["roll", "hollow-keep", "--seed", "1", "--out", join(out, "rolled")],
])
  if (await command.run(args, quiet)) throw new Error(`the bundled command failed at ${args[0]}`);
rmSync(out, { recursive: true });
for (const [file, script] of scripts) writeFileSync(`${file}.v8`, script.createCachedData());
writeFileSync(COMPILED_BY, THIS_NODE);
