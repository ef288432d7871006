#!/usr/bin/env node
// Starts the bundled command. Finding and compiling some six hundred modules would take longer than most builds do.
import fs = require("node:fs");
import path = require("node:path");
import v8 = require("node:v8");
import vm = require("node:vm");

// Node compiles its own modules from scratch once V8's settings have changed, so those that the commands use come first.
for (const name of ["assert", "crypto", "fs/promises", "module", "zlib"]) require(`node:${name}`);
// A build is over before inlined code has repaid its compiling, and garbage need not be collected on the way out.
// A later V8 might not know these, and would say so.
if (Number.parseInt(process.versions.node, 10) <= 24)
  v8.setFlagsFromString(
    "--no-turbo-inlining --semi-space-growth-factor=16 --no-regexp-tier-up --no-incremental-marking-task",
  );

/** The command in chunks. Beside each is what V8 compiled of it when the package was built. */
const BUNDLE = path.join(__dirname, "bundle");
/** Says which Node that was. V8's own check is not enough: Node 20 accepts what another 20.x compiled, and then crashes. */
const COMPILED_BY = path.join(BUNDLE, "node.json");
const THIS_NODE = JSON.stringify([process.platform, process.arch, process.versions]);
const isCompiled = fs.existsSync(COMPILED_BY) && fs.readFileSync(COMPILED_BY, "utf8") === THIS_NODE;

const chunks = new Map<string, object>();
const scripts = new Map<string, vm.Script>();

function runChunk(name: string, exported: object): void {
  const filename = path.join(BUNDLE, name);
  const script = new vm.Script(`(function (exports, require, __filename) {${fs.readFileSync(filename, "latin1")}\n})`, {
    filename,
    cachedData: isCompiled && fs.existsSync(`${filename}.v8`) ? fs.readFileSync(`${filename}.v8`) : undefined,
  });
  scripts.set(filename, script);
  script.runInThisContext()(exported, (id: string) => (id.startsWith("./") ? chunk(id) : require(id)), __filename);
}

/** A chunk's exports. It is not read until one of them is wanted, which the object's prototype then hears of. */
function chunk(name: string): object {
  const known = chunks.get(name);
  if (known) return known;
  const get = (_: object, key: string): unknown => {
    runChunk(name, Object.setPrototypeOf(exported, Object.prototype));
    return exported[key];
  };
  const exported: Record<string, unknown> = Object.create(new Proxy({}, { get }));
  chunks.set(name, exported);
  return exported;
}

const command = chunk("./main.cjs") as { main(args: readonly string[]): Promise<void> };

if (require.main === module) void command.main(process.argv.slice(2));

export = { command, scripts, COMPILED_BY, THIS_NODE };
