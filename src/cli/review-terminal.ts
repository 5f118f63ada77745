import { on } from "node:events";
import { createInterface, emitKeypressEvents, type Key } from "node:readline";
import { styleText } from "node:util";
import { UserError } from "../errors.js";
import type { HitCase, HitReview } from "../study/review/hits.js";
import type { MentionReview } from "../study/review/review.js";
import type { MentionCase } from "../study/review/sheet.js";
import type { Sentence } from "../text/sentence.js";
import { printable } from "./terminal.js";

const ANSWERS = new Map<string, boolean | undefined>([
  ["y", true],
  ["n", false],
  ["w", undefined],
]);
const WORDS = /^(?:yes|no|skip|back|withdraw|quit)$/;

/** Single key presses at a terminal, and otherwise one answer a line. */
async function* keys(): AsyncGenerator<string> {
  const { stdin } = process;
  if (!stdin.isTTY) {
    for await (const line of createInterface({ input: stdin })) {
      yield line
        .trim()
        .toLowerCase()
        .replace(WORDS, ([first]) => first);
    }
    return;
  }
  emitKeypressEvents(stdin);
  stdin.setRawMode(true);
  try {
    for await (const [, key] of on(stdin, "keypress") as AsyncIterable<[string, Key]>) {
      yield key.ctrl ? (/^[cd]$/.test(key.name ?? "") ? "q" : "") : (key.name ?? "");
    }
  } finally {
    stdin.setRawMode(false).pause();
  }
}

function wrapped(text: string, indent: string): string {
  const width = Math.max(20, Math.min(100, process.stdout.columns || 100) - indent.length - 1);
  const lines = printable(text).match(new RegExp(`\\S.{0,${width - 1}}(?=\\s|$)|\\S+`, "g")) ?? [];
  return lines.map((line) => indent + line).join("\n");
}

function describe(asked: MentionCase, blind: boolean): string {
  const { sentence, finding, opponents, before, after, mentions, decision, targets } = asked;
  const naming = (names: string[] = []): string => (names.length > 0 ? ` (${names.join(", ")})` : "");
  const passage = [...before, sentence, ...after];
  const line = (each: Sentence, at: number): string => {
    const label = each === sentence || each.turn.speaker !== passage[at - 1]?.turn.speaker;
    const said = label ? `${each.turn.speaker}: ${each.text}` : each.text;
    return each === sentence ? styleText("bold", wrapped(said, "> ")) : styleText("dim", wrapped(said, "  "));
  };
  const facts = [
    `Opponents: ${opponents.length > 6 ? `${opponents.slice(-6).join(", ")} and others` : opponents.join(", ")}.`,
    finding ? `Rule: ${finding.rule} ("${finding.words}").` : "No rule fired.",
    blind
      ? ""
      : `Automatic answer: ${finding?.automatic ? "yes" : "no"}${naming(mentions.map(({ target }) => target))}.`,
    decision === undefined ? "" : `Your answer: ${decision ? "yes" : "no"}${naming(targets)}.`,
    `Or say who is meant: ${asked.choices.map(({ target }, at) => `${at + 1} ${target}`).join(", ")}.`,
  ];
  return `${passage.map(line).join("\n")}\n${wrapped(facts.filter(Boolean).join(" "), "")}`;
}

/** What a review asks of each case, and where the answer goes. */
interface Questions<Case> {
  /** What `y` says of a case. */
  yes: string;
  describe(asked: Case): string;
  decide(asked: Case, answer: boolean | undefined): void;
  /** Saves the answer that a digit stands for. Returns whether it stands for one. */
  choose?(asked: Case, digit: number): boolean;
}

export const mentionQuestions = (review: MentionReview, blind: boolean): Questions<MentionCase> => ({
  yes: "mention",
  describe: (asked) => describe(asked, blind),
  decide(asked, answer) {
    asked.targets = undefined;
    review.decide(asked.sentence, answer);
  },
  choose(asked, digit) {
    const choice = asked.choices[digit - 1];
    if (!choice) return false;
    // The choice takes the place of the inferred targets, and those that the sentence names stay.
    const meant = [...asked.mentions.filter(({ isCertain }) => isCertain), choice];
    asked.decision = meant.some(({ isOpponent }) => isOpponent);
    asked.targets = [...new Set(meant.map(({ target }) => target))];
    review.decide(asked.sentence, asked.decision, asked.targets);
    return true;
  },
});

export const hitQuestions = (review: HitReview): Questions<HitCase> => ({
  yes: "it is",
  describe: ({ sentence, text, dictionary, category }) =>
    `${wrapped(`${sentence.turn.speaker}: ${text}`, "> ")}\n${wrapped(`Is this "${category ?? dictionary}"?`, "")}`,
  decide: (hit, answer) => review.decide(hit, answer),
});

/** Asks about each case until they end or the reviewer quits, and returns how many answers were saved. */
export async function askInTerminal<Case extends { sentence: Sentence; decision?: boolean }>(
  { yes, describe, decide, choose }: Questions<Case>,
  cases: Case[],
): Promise<number> {
  const help = `y ${yes}, n not, s skip, b back, w withdraw, q quit`;
  const write = (text: string): boolean => process.stdout.write(text);
  let at = 0;
  let saved = 0;
  const ask = (): void => {
    const heading = printable(`${at + 1} of ${cases.length}, ${cases[at].sentence.turn.document}`);
    write(`\n${styleText("underline", heading)}\n${describe(cases[at])}\n${help}: `);
  };
  ask();
  for await (const key of keys()) {
    if (/^[1-9]$/.test(key) && choose?.(cases[at], Number(key))) saved++;
    else if (!/^[ynsbwq]$/.test(key)) {
      // In a script, going on after a bad line would give every later answer to the wrong sentence.
      if (!process.stdin.isTTY && key !== "") throw new UserError(`"${key}" is not an answer. Use: ${help}.`);
      continue;
    }
    if (ANSWERS.has(key) && ANSWERS.get(key) !== cases[at].decision) {
      decide(cases[at], (cases[at].decision = ANSWERS.get(key)));
      saved++;
    }
    write(key);
    at = key === "b" ? Math.max(0, at - 1) : at + 1;
    if (key === "q" || at === cases.length) break;
    write("\n");
    ask();
  }
  write("\n");
  return saved;
}
