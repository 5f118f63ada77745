import { parseLanguage } from "../../language/codes.js";
import { namedValues, number, oneOf, splitAt, text, yesOrNo, type Options } from "../option.js";

export const CORPUS_OPTIONS = {
  speakers: {
    argument: "file",
    description: "a speakers file: names, aliases, titles, parties and opponents",
    parse: text,
    isPath: () => true,
  },
  dateOrder: {
    argument: "order",
    description: "dmy or mdy: how to read 03/04/2016 where no other date shows it",
    parse: oneOf("dmy", "mdy"),
  },
  columns: {
    argument: "names",
    description: `a table's own names for its columns, as in "speaker=who,text=said"`,
    parse: text,
  },
  namePattern: {
    argument: "pattern",
    description: `what the files' names mean, as in "{speaker}/{date}_*"`,
    parse: text,
  },
  skipBadFiles: { description: "pass over files that cannot be read, and list them", parse: yesOrNo },
  language: {
    argument: "code",
    description: "the language to measure, such as de; text in others is left out (default: detected)",
    parse: parseLanguage,
  },
  anyLanguage: { description: "read files in several languages as if all were in the commonest", parse: yesOrNo },
  select: { argument: "conditions", description: `drop all other text, as in "year=2008..; title~rally"`, parse: text },
  compare: {
    argument: "conditions",
    description: `compare only this text, and keep the rest as context, as in "party=D|R"`,
    parse: text,
  },
  groupBy: {
    argument: "fields",
    description: `compare groups in place of speakers, as in "party" or "speaker,year"`,
    parse: text,
  },
  groupName: {
    argument: "group=name",
    description: `what to call a group, as in "D=Democrats" or "region=EU; year=2022=Europe"`,
    isList: true,
    isCumulative: true,
    parse: namedValues("GROUP=NAME", (pair) => splitAt(pair, pair.lastIndexOf("="))),
  },
  deduplicate: { description: "keep one of each set of near-identical speeches", parse: yesOrNo },
  similarity: {
    argument: "share",
    description: "how alike --deduplicate needs two speeches to be (default: 0.5)",
    parse: number(0.1, 1),
  },
} satisfies Options;
