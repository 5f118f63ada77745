import type { Glossary } from "../../report/glossary.js";

const MENTION_COUNTS = {
  sentences: "The sentences spoken where an opponent is known",
  definite: "Those that the rules call definite mentions",
  possible: "Those that the rules call possible mentions",
};

export const MENTION_GLOSSARY: Glossary = {
  columns: {
    setting: "The kind of occasion, which decides who is an opponent",
    mention: "What the rules made of it: definite, possible or none",
    mentions: "The sentences that count as mentions of an opponent",
    mention_rate: "The fraction of sentences that mention an opponent, of those spoken where one is known",
    mention_rule: "The rule that fired",
    mention_words: "The words that it fired on",
    mention_decision: "Whether the mention rate counts it: yes or no",
    mention_decided_by: "What decided that: rule, context, or review and the reviewers' names",
    mention_targets: "Whom it refers to, opponent or not, with semicolons between",
    mention_certainty: "For each of those, certain or inferred",
  },
  tables: {
    mentions: ["A speaker", MENTION_COUNTS],
    "mentions-by-year": ["A speaker's year", MENTION_COUNTS],
    "mentions-by-setting": ["A speaker in one setting", MENTION_COUNTS],
    "mention-targets": [
      "A speaker and a target",
      {
        target: "Whom they refer to",
        kind: "person, party or unnamed",
        sentences: "The sentences that do so",
        certain: "Those that are not inferred",
        as_opponent: "Those in which it is an opponent",
      },
    ],
    "mention-rules": ["A speaker and a rule", { rule: "The rule that fired" }],
    "mention-opponents": [
      "A speaker in one document or debate",
      {
        opponents: "Their opponents; a crowd of over 50 is described",
        parties: "The parties that they oppose",
        debate: "Its heading, in a legislature",
      },
    ],
    "mention-agreement": [
      "A reviewer against another, or against the automatic answers",
      {
        reviewer: "The reviewer's name",
        other: "Whom they are set against",
        agreement: "The fraction of sentences on which they agree",
        kappa: "Cohen's kappa",
      },
    ],
    "mention-unmatched": [
      "A review decision that matches no sentence",
      {
        line: "Its line in mention-decisions.csv",
        id: "What identifies its sentence",
        reviewer: "The reviewer's name",
        decision: "Whether they called it a mention: yes or no",
      },
    ],
  },
};
