// The scripts, stylesheets and fonts of the report and the app, and the modules that are slow to load file by file.
import { copyFileSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, relative, resolve, sep } from "node:path";
import { build, type Metafile, type Plugin } from "esbuild";

/** The licences of the packages in a bundle, which go wherever it does. */
function licences({ inputs }: Metafile): string {
  const folders = new Set(
    Object.keys(inputs).flatMap((path) => /.*node_modules\/(@[^/]+\/)?[^/]+/.exec(path)?.[0] ?? []),
  );
  // Many packages share their terms, so a paragraph is given only the first time.
  const given = new Set<string>();
  const notices = [...folders].sort().map((folder) => {
    const file = readdirSync(folder).find((name) => /^licen[cs]e/i.test(name));
    const paragraphs = file ? readFileSync(`${folder}/${file}`, "utf8").split(/\n\s*\n/) : [];
    const own = paragraphs.map((text) => text.replace(/\s+/g, " ").trim()).filter((text) => !given.has(text));
    for (const text of own) given.add(text);
    const rest = own.length < paragraphs.length ? ["(Other terms as above.)"] : [];
    return [`${folder.replace(/.*node_modules\//, "")}:`, ...own, ...rest].join(" ");
  });
  return `/*\n${notices.join("\n").replace(/\*\/|[<>]/g, " ")}\n*/\n`;
}

/** A whole command, whose bundle also holds what it always loads on demand. */
const COMPARISON = "src/cli/comparison.ts";
const ALWAYS_LOADED = /\/(?:step|terminal|progress)\.js$/;

const pathFrom = (entry: string, file: string): string => `./${relative(dirname(entry), file).replaceAll(sep, "/")}`;

/**
 * Modules that a bundle leaves in `dist/`: those loaded on demand, and those that must exist once or know their place.
 */
const keptApart = (entry: string): Plugin => ({
  name: "kept-apart",
  setup(bundler) {
    const isCommand = entry === COMPARISON;
    const bundles = isCommand ? ["stats/arrays", "stats/student", "language/languages"] : [];
    const apart = ["errors", "package", ...bundles].map((module) => resolve(`src/${module}.js`));
    bundler.onResolve({ filter: /^\./ }, ({ path, resolveDir, kind }) => {
      const file = resolve(resolveDir, path);
      const isOnDemand = kind === "dynamic-import" && !(isCommand && ALWAYS_LOADED.test(path));
      if (isOnDemand || apart.includes(file)) return { path: pathFrom(entry, file), external: true };
    });
    if (!isCommand) return;
    bundler.onResolve({ filter: /^[^.]/ }, ({ kind }) => (kind === "dynamic-import" ? { external: true } : undefined));
    // A task is found, and its results are keyed, by the address of its own module.
    bundler.onLoad({ filter: /\.ts$/ }, ({ path }) => {
      const address = `new URL("${pathFrom(entry, path.replace(/ts$/, "js"))}", import.meta.url).href`;
      return { contents: readFileSync(path, "utf8").replaceAll("import.meta.url", address), loader: "ts" };
    });
  },
});

const REQUIRE = `import { createRequire as requireFrom } from "node:module"; const require = requireFrom(import.meta.url);`;

async function bundle(entry: string, outfile: string, platform: "browser" | "node"): Promise<void> {
  const { outputFiles, metafile } = await build({
    plugins: platform === "node" ? [keptApart(entry)] : [],
    entryPoints: [entry],
    outfile,
    platform,
    format: platform === "node" ? "esm" : "iife",
    target: "es2022",
    bundle: true,
    minify: platform === "browser",
    legalComments: "none",
    loader: { ".woff2": "dataurl" },
    // linkedom tries for this optional package, and does without.
    external: ["canvas"],
    // These hold CommonJS packages that require Node's own modules.
    banner: ["src/stats/student.ts", COMPARISON].includes(entry) ? { js: REQUIRE } : undefined,
    metafile: true,
    write: false,
  });
  writeFileSync(outfile, outputFiles[0].text + licences(metafile));
}

for (const folder of ["dist/browser", "dist/fonts"]) mkdirSync(folder, { recursive: true });
await bundle("src/report/browser/main.tsx", "dist/browser/report.js", "browser");
await bundle("src/report/browser/report.css", "dist/browser/report.css", "browser");
await bundle("src/app/browser/main.tsx", "dist/browser/app.js", "browser");
await bundle("src/app/browser/app.css", "dist/browser/app.css", "browser");
const BUNDLED = [
  "report/output/svg-file",
  "stats/arrays",
  "stats/student",
  "language/languages",
  "language/english/analyser/analyser",
  "sections/registry",
  "cli/comparison",
];
for (const module of BUNDLED) await bundle(`src/${module}.ts`, `dist/${module}.js`, "node");

const ARIMO = "node_modules/@expo-google-fonts/arimo";
copyFileSync(`${ARIMO}/400Regular/Arimo_400Regular.ttf`, "dist/fonts/arimo-regular.ttf");
copyFileSync(`${ARIMO}/700Bold/Arimo_700Bold.ttf`, "dist/fonts/arimo-bold.ttf");
copyFileSync(`${ARIMO}/LICENSE_FONT`, "dist/fonts/LICENSE");
