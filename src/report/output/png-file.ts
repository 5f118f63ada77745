import { packageFile } from "../../package.js";
import { pngScale } from "../view/png-scale.js";

const FONT_FILES = ["regular", "bold"].map((weight) => packageFile(`dist/fonts/arimo-${weight}.ttf`));

const BEYOND_THE_FONT = /[^\p{Script=Latin}\p{Script=Greek}\p{Script=Cyrillic}\p{P}\s -~−→]/u;

// Its binary is an optional package, which `npm install --omit=optional` leaves out along with ONNX Runtime.
const renderer = await import("@resvg/resvg-js").catch(() =>
  process.emitWarning(
    "Figures get no PNG, since @resvg/resvg-js does not load. Install without --omit=optional, and delete figures/.",
  ),
);

/** Drawn in another thread. The system's fonts take long to list, so they are loaded only for other scripts. */
export async function pngFile(svg: string): Promise<Buffer | undefined> {
  if (!renderer) return undefined;
  const [width, height] = /viewBox="0 0 (\d+) (\d+)"/.exec(svg)!.slice(1).map(Number);
  const image = await renderer.renderAsync(svg, {
    fitTo: { mode: "zoom", value: pngScale(width, height) },
    font: { fontFiles: FONT_FILES, defaultFontFamily: "Arimo", loadSystemFonts: BEYOND_THE_FONT.test(svg) },
    logLevel: "off",
  });
  return image.asPng();
}
