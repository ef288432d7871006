export { nodeHost } from "./host.js";
export { openTheme } from "./themes.js";
export { writeKit } from "./write.js";
