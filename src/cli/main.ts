#!/usr/bin/env node
import { readdirSync } from "node:fs";
import { Command } from "commander";
import { isUserError } from "../errors.js";
import { VERSION } from "../package.js";

const program = new Command("hustings").description("Measure how politicians speak.").version(VERSION);

// A command's file imports its logic only when it runs, which keeps --help quick.
const files = readdirSync(new URL("./commands/", import.meta.url)).filter((file) => file.endsWith(".js"));
for (const { register } of await Promise.all(files.sort().map((file) => import(`./commands/${file}`))))
  register(program);

// A reader such as `head` may close the pipe early.
for (const stream of [process.stdout, process.stderr]) {
  stream.on("error", (error: NodeJS.ErrnoException) => {
    if (error.code !== "EPIPE") throw error;
  });
}

try {
  await program.parseAsync();
} catch (error) {
  const isSystemError = error instanceof Error && "syscall" in error;
  if (!isUserError(error) && !isSystemError) throw error;
  (await import("./terminal.js")).printNotes([error.message]);
  process.exitCode = 1;
}
