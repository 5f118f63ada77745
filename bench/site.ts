// Run as a child process: serves speeches on this machine as the Presidency Project would, and sends back its address.
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { siteOf } from "../tests/support/presidency-site.js";

process.once("message", (speeches: { date: string; speaker: string; text: string }[]) => {
  const rows = speeches.map(({ date, speaker, text }) => [date, speaker, "Remarks", { text }]);
  const answer = siteOf(rows, undefined, 100);
  const server = createServer((request, response) => {
    const page = answer(new URL(request.url!, "http://localhost"));
    response.writeHead(page ? 200 : 404).end(page);
  });
  server.listen(0, "127.0.0.1", () => process.send!(`http://127.0.0.1:${(server.address() as AddressInfo).port}`));
});
