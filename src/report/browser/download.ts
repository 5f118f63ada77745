import { csvBytes } from "../csv.js";
import type { Table } from "../presentation.js";
import { pngScale } from "../view/png-scale.js";

function save(name: string, content: Blob): void {
  const href = URL.createObjectURL(content);
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

const MAX_NAME = 100;

/** A file's name, without its ending, from phrases that say what is in it. */
export const fileName = (...phrases: (string | undefined)[]): string =>
  (
    phrases
      .join(" ")
      .toLowerCase()
      .match(/[\p{L}\p{M}\p{N}]+/gu) ?? []
  )
    .join("-")
    .slice(0, MAX_NAME);

const sourceOf = (svg: SVGElement): string => new XMLSerializer().serializeToString(svg);

export const saveCsv = (table: Table): void =>
  save(`${table.name}.csv`, new Blob(csvBytes(table), { type: "text/csv" }));

export const saveSvg = (name: string, svg: SVGElement): void =>
  save(`${name}.svg`, new Blob([sourceOf(svg)], { type: "image/svg+xml" }));

export async function savePng(name: string, svg: SVGElement): Promise<void> {
  const image = Object.assign(new Image(), { src: `data:image/svg+xml,${encodeURIComponent(sourceOf(svg))}` });
  await image.decode();
  const scale = pngScale(image.width, image.height);
  const canvas = new OffscreenCanvas(Math.round(scale * image.width), Math.round(scale * image.height));
  canvas.getContext("2d")!.drawImage(image, 0, 0, canvas.width, canvas.height);
  save(`${name}.png`, await canvas.convertToBlob());
}
