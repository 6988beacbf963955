// Builds the module into the folder that is named. `make foundry` runs it.
import { copyFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { buildSync } from "esbuild";

const here = import.meta.dirname;
const folder = resolve(process.argv[2]);
buildSync({
  entryPoints: [join(here, "src/main.ts")],
  outfile: join(folder, "fatewright.js"),
  absWorkingDir: join(here, ".."),
  bundle: true,
  format: "esm",
  target: "es2022",
});
for (const name of ["module.json", "fatewright.css"]) copyFileSync(join(here, name), join(folder, name));
copyFileSync(join(here, "../../LICENSE"), join(folder, "LICENSE"));
