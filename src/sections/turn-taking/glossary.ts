import type { Glossary } from "../../report/glossary.js";

export const TURN_TAKING_GLOSSARY: Glossary = {
  columns: {
    floor_share: "Their fraction of all words in their conversations",
    words_per_turn: "The mean length of their turns",
    cut_in_rate: "The fraction of their turns that cut someone off",
    cut_off_rate: "The fraction that are cut off",
    cut_ins: "The turns that cut someone off",
    crosstalk: "The turns marked as crosstalk",
  },
  tables: {
    "turn-taking": [
      "A speaker",
      { turns: "Their turns", seconds: "Their speaking time", cut_offs: "Those that are cut off" },
    ],
    "turn-pairs": ["A speaker and the one before", { follows: "Who spoke before", turns: "Their turns" }],
    "turn-marks": [
      "A conversation",
      { turns: "Its turns", broken_off: "The cut-offs shown by the text", overlapping: "Those shown by times" },
    ],
  },
};
