import { homedir } from "node:os";
import { join } from "node:path";
import type { Command } from "commander";
import { checked, wholeNumber } from "../../sections/option.js";
import { printOutcome, type OutputFlags } from "../output.js";

interface AppFlags extends OutputFlags {
  studies?: string;
  port?: number;
  open: boolean;
}

const STUDIES = "hustings-studies";

async function runApp(
  study: string | undefined,
  { studies = join(homedir(), STUDIES), port, open, json }: AppFlags,
): Promise<void> {
  const { startApp } = await import("../../app/server.js");
  const { url } = await startApp({ studies, study, port });
  printOutcome({ json }, { url }, url);
  process.stderr.write(
    "hustings is running at that address. Leave this window open, and press Ctrl-C here to end it.\n",
  );
  // Where there is no browser to open, the address is enough.
  if (open) await (await import("open")).default(url).catch(() => {});
}

export function register(program: Command): void {
  program
    .command("app")
    .description("make, correct and run studies in your browser")
    .argument("[study]", "a study to open")
    .option("--studies <folder>", `where new studies are made (default: ${STUDIES} in your home folder)`)
    .option(
      "--port <number>",
      "the port to listen on (default: any free one)",
      checked("--port", wholeNumber(1024, 65_535)),
    )
    .option("--no-open", "print the address, and do not open the browser")
    .option("--json", "print the address as JSON")
    .action(runApp);
}
