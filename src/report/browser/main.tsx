import { render } from "preact";
import type { Payload } from "../output/document.js";
import { fromParts } from "../parcel.js";
import { unpackText } from "../reading/reading.js";
import { fromHash } from "../view/view.js";
import { App } from "./app.js";
import { noteArrival } from "./navigate.js";
import { drawWaiting } from "./queue.js";

function inflate(base64: string): Promise<ArrayBuffer> {
  const binary = atob(base64);
  const bytes = new Uint8Array(binary.length);
  for (let at = 0; at < bytes.length; at++) bytes[at] = binary.charCodeAt(at);
  return new Response(new Response(bytes).body!.pipeThrough(new DecompressionStream("deflate"))).arrayBuffer();
}

async function start(root: HTMLElement): Promise<void> {
  const parts = document.getElementById("payload")!.textContent!.split(" ");
  const { report, texts, runs } = fromParts<Payload>(await Promise.all(parts.map(inflate)));
  report.corpora.forEach((corpus, at) => Object.assign(corpus, { reading: unpackText(texts[at]), runs: runs[at] }));

  const show = (isPrinting = false): void =>
    render(<App report={report} view={fromHash(location.hash)} isPrinting={isPrinting} />, root);
  addEventListener("hashchange", ({ oldURL }) => {
    noteArrival(oldURL);
    show();
  });
  addEventListener("afterprint", () => show());
  addEventListener("beforeprint", () => {
    show(true);
    drawWaiting();
  });
  noteArrival();
  show();
}

const root = document.getElementById("report")!;
start(root).catch((error: unknown) => {
  root.textContent = "This report could not be opened. The file may be cut short, or the browser older than 2023.";
  throw error;
});
