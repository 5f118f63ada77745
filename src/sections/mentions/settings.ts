// What the report says of each setting: its rule, how well its mentions are found, and how to supply its opponents.
import type { Setting } from "../../language/mention-finder.js";

interface SettingText {
  /** Follows "In". */
  name: string;
  /** Follows "the opponents are". */
  rule: string;
  /** On held-out, model-labelled sentences. docs/validation.md has the samples. */
  accuracy?: { on: string; f1: string; rightTarget?: number };
  remedy: string;
}

const BY_DATE = "Date the documents, or name opponents in a speakers file (--speakers).";

export const SETTING_TEXTS: Record<Setting, SettingText> = {
  debate: {
    name: "a debate",
    rule: "the candidates of other parties, and those parties",
    accuracy: { on: "US presidential debates", f1: "0.88", rightTarget: 0.88 },
    remedy: BY_DATE,
  },
  primary: {
    name: "a primary",
    rule: "the other candidates on the stage, and no party or absent politician",
    accuracy: { on: "US primary debates", f1: "0.81", rightTarget: 0.84 },
    remedy: "Name the rivals in a speakers file (--speakers).",
  },
  "running-mates": {
    name: "a debate between running mates",
    rule: "both people on the other ticket, and their party",
    accuracy: { on: "a US vice-presidential debate", f1: "0.92", rightTarget: 0.92 },
    remedy: "Name both people on the other ticket as opponents in a speakers file (--speakers).",
  },
  legislature: {
    name: "a legislature",
    rule: "the members of other parties, or of other sides where those are given, and their parties",
    accuracy: { on: "the House of Commons", f1: "0.92", rightTarget: 0.92 },
    remedy: `Give each member a "party", or a "side" such as government or opposition, in the study's speakers.csv or a speakers file (--speakers).`,
  },
  campaign: {
    name: "a campaign",
    rule: "the other party's nominee and nobody else",
    accuracy: { on: "US campaign speeches", f1: "0.83" },
    remedy: BY_DATE,
  },
  address: { name: "an address", rule: "the earlier presidents", remedy: BY_DATE },
};

const NO_SETTING_REMEDY =
  "Opponents come from a debate's other speakers or, by date, from the US roster. " +
  "Date the documents, give --setting, or name opponents in a speakers file (--speakers).";

const WITHOUT_ROSTER =
  "For a parliament give --setting legislature, and otherwise name opponents in a speakers file (--speakers).";

/** How to supply the opponents. Dates help only where there is a roster to look them up in. */
export function remedyIn(setting: Setting | undefined, hasRoster: boolean): string {
  const remedy = setting ? SETTING_TEXTS[setting].remedy : NO_SETTING_REMEDY;
  return hasRoster || (setting && remedy !== BY_DATE) ? remedy : WITHOUT_ROSTER;
}

export function ruleIn(setting: Setting): string {
  const { name, rule } = SETTING_TEXTS[setting];
  return `In ${name} the opponents are ${rule}.`;
}

export function accuracyIn(setting: Setting): string {
  const { name, accuracy } = SETTING_TEXTS[setting];
  if (!accuracy) return `Accuracy in ${name} has not been measured.`;
  const { on, f1, rightTarget } = accuracy;
  const targets = rightTarget
    ? `, and ${Math.round(100 * rightTarget)}% of the targets that were found were right`
    : "";
  return `In model-labelled sentences from ${on}, mentions of opponents were found with an F1 of ${f1}${targets}.`;
}
