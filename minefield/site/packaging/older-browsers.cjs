// Rewrites the `light-dark()` colours in the style sheets that it is given. Browsers
// have had them only since 2024, and esbuild leaves them as they are.
const { readFileSync, writeFileSync } = require("node:fs");
const { Features, transform } = require("lightningcss");

// Without targets, it would write the rest in the newest syntax. See docs/browsers.md.
const targets = { chrome: 96 << 16, firefox: 114 << 16, safari: (16 << 16) | (4 << 8) };

for (const filename of process.argv.slice(2)) {
  const options = { filename, targets, include: Features.LightDark, minify: true };
  writeFileSync(filename, transform({ ...options, code: readFileSync(filename) }).code);
}
