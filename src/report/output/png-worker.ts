import { renderAsync } from "@resvg/resvg-js";
import { packageFile } from "../../package.js";
import { pngScale } from "../view/png-scale.js";

const FONT_FILES = ["regular", "bold"].map((weight) => packageFile(`dist/fonts/arimo-${weight}.ttf`));

const BEYOND_THE_FONT = /[^\p{Script=Latin}\p{Script=Greek}\p{Script=Cyrillic}\p{P}\s -~−→]/u;

/** The system's fonts take long to list, so they are loaded only for other scripts. */
export default async function drawPng(svg: string): Promise<Uint8Array> {
  const [width, height] = /viewBox="0 0 (\d+) (\d+)"/.exec(svg)!.slice(1).map(Number);
  const image = await renderAsync(svg, {
    fitTo: { mode: "zoom", value: pngScale(width, height) },
    font: { fontFiles: FONT_FILES, defaultFontFamily: "Arimo", loadSystemFonts: BEYOND_THE_FONT.test(svg) },
    logLevel: "off",
  });
  return image.asPng();
}
