// Builds the bundle that the integration serves. With --check, only compares.
import { readFile, writeFile } from "node:fs/promises";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";

const BUNDLE = new URL("../custom_components/keepsake/panel/panel.js", import.meta.url);

// esbuild leaves template literals alone, and their indentation adds up.
const unindent = {
  name: "unindent",
  setup: (bundler) =>
    bundler.onLoad({ filter: /\.ts$/ }, async ({ path }) => ({
      contents: (await readFile(path, "utf8")).replace(/\r?\n\s+/g, "\n"),
      loader: "ts",
    })),
};

const { outputFiles } = await build({
  absWorkingDir: fileURLToPath(new URL(".", import.meta.url)),
  entryPoints: ["src/panel.ts"],
  bundle: true,
  minify: true,
  format: "esm",
  target: "es2021",
  legalComments: "eof",
  banner: {
    js: "// Built from frontend/. Holds Lit (BSD-3-Clause) and Material Design Icons (Apache-2.0).",
  },
  plugins: [unindent],
  write: false,
});
const built = outputFiles[0].text;

if (!process.argv.includes("--check")) {
  await writeFile(BUNDLE, built);
} else if (built !== (await readFile(BUNDLE, "utf8"))) {
  console.error("The panel's bundle is out of date. Run scripts/frontend.");
  process.exit(1);
}
