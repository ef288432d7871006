// tsc writes the command without its executable bit, and `chmod` is not on every system.
import { chmodSync } from "node:fs";

chmodSync(new URL("../dist/cli/main.js", import.meta.url), 0o755);
