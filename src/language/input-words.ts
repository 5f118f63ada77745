// The words of a language that are needed to read a transcript into turns.
import type { Pronoun } from "./person.js";

/** The words of names and labels. Unless said otherwise they are in lower case, without accents or punctuation. */
export interface NameWords {
  /** Words before a name that are no office: "mr", "dr". */
  honorifics: ReadonlySet<string>;
  /** The words of offices: "vice", "president". */
  offices: ReadonlySet<string>;
  /** What an abbreviated office stands for: "senator" for "sen". */
  shortOffices: ReadonlyMap<string, string>;
  /** The pronoun that an honorific implies. */
  pronouns: ReadonlyMap<string, Pronoun>;
  /** Words of a name after which a full stop ends no sentence. */
  abbreviations: ReadonlySet<string>;
  /** What tells a son from his father: "jr". */
  suffixes: ReadonlySet<string>;
  /** Letters after a name: "mp". */
  postNominals: ReadonlySet<string>;
  /** Words that belong to the surname after them: "van". */
  particles: ReadonlySet<string>;
  /** A crowd's label. */
  crowd: RegExp;
  /** A label that gives a part in the event: "moderator", "speaker 2". */
  unnamed: RegExp;
  /** The label of whoever presides over a chamber. */
  chair: RegExp;
  /** Captures the name and the place in "Mr. Brown of Ohio", as written. */
  memberFrom: RegExp;
  /** Joins an office to what it is over: "Secretary of State". */
  officeOf: string;
  /** An opening honorific that goes with its bearer's own name. "Mrs. John Smith" bears her husband's. */
  ownNameHonorific: RegExp;
  /** A label whose words are all surname, as a legislature prints "Ms. JACKSON LEE". */
  surnameOnly: RegExp;
}

/** What tells a speaker's label from other text. */
export interface LabelWords {
  /**
   * The forms in which a parliament prints its labels, which need no other proof. `opening` matches one at the start of
   * a line, as its group `label`, and `whole` takes that apart into the groups of `RecordWords.labels`.
   */
  official: { opening: RegExp; whole: RegExp }[];
  /** Words in lower case within a label that ends in a colon. */
  joiners: ReadonlySet<string>;
  /** The same, within one that ends in a full stop. */
  joinersBeforeStop: ReadonlySet<string>;
  /** Words that open a colon in prose, a heading or a line of metadata. */
  proseOpeners: ReadonlySet<string>;
  /** Offices that begin with such a word. */
  notProse: RegExp;
  /** Words of a clause, by which prose is known even in capitals. */
  clause: RegExp;
  /** A speech's opening address to its hearers, which also ends in a colon. */
  salutation: RegExp;
  /** Words of titles and stage directions, which no name holds. */
  notNames: ReadonlySet<string>;
  /** What follows the name in "JOHN SMITH (R), FORMER GOVERNOR". */
  description: RegExp;
  /** An ending that is in lower case even where the name is in capitals. */
  lowerCaseEnding: RegExp;
  /** The words that keep small letters in such a name. Global. */
  mixedCaseWords: RegExp;
  /** A bracket that says how the words were spoken: "(voice-over)". Global. */
  manner: RegExp;
  /** Captures an honorific that was typed with a comma. */
  commaForStop: RegExp;
  /** Captures a first word that was typed with a stray full stop. */
  strayStop: RegExp;
  /** What follows the office of someone who stands in. */
  acting: string;
  /** Opens a label that is an office: "The President". */
  article: RegExp;
  /** Joins several people, and so is in no one person's label. */
  conjunction: RegExp;
  /** The key of an unnamed questioner's label. */
  question: RegExp;
  /** The key of the label of whoever answers. */
  answer: RegExp;
  /** The questioner's key in full, which speakers also say before a colon. */
  questionWord: string;
  /** A description that makes a label a moderator's. */
  moderator: RegExp;
  /** The same before a name: "Moderator Jim Lehrer". */
  moderatorPrefix: RegExp;
  /** The same before a name or a number: "Moderator 2". */
  moderatorRole: RegExp;
  /** Captures an office and, in brackets, its holder. */
  officeHolder: RegExp;
  /** The source of a pattern for what crowds shout. */
  cries: string;
  /** Formulas that only whoever chairs a sitting uses. */
  presiding: RegExp;
  /** Words of an office, which tell it from a seat in the brackets after a member's name. */
  post: RegExp;
  /** A bracket after a name that gives no seat. */
  notSeat: RegExp;
  /** Marks the label of a member who presides. */
  inTheChair: RegExp;
  /** A trade that stands before a name in a list: "Businessman". */
  calling: RegExp;
  /** A line that gives an office or a part, as under a name, and no name. */
  officeLine: RegExp;
  /** A label that is a member of the public's or unknown, whose shout does not take the floor. */
  heckler: RegExp;
  /** Words of `proseOpeners` that are surnames too. */
  alsoSurnames: ReadonlySet<string>;
  /** Phrases that are said only in a legislature. */
  legislature: RegExp;
}

/** What stands around the speech: headers, page furniture, notes and the names of files. */
export interface LayoutWords {
  /** The English name of each field of a header, where the language has its own: "date" for "datum". */
  fields: ReadonlyMap<string, string>;
  /**
   * The head of a list of people. The group `contend`, `moderate` or `panel` matches if it gives their part, and
   * `names` holds any names on its line.
   */
  participants: RegExp;
  /** What parts the names of such a list. */
  listSeparator: RegExp;
  /** What shows that a line is one of its items. */
  listItem: RegExp;
  /** The key of a header's line that names the speaker by an office: "President: Jo Smith". */
  officeField: RegExp;
  /** A short first line that is speech, and no title. */
  greeting: RegExp;
  /** The words that stay in lower case in a heading. */
  smallWords: ReadonlySet<string>;
  /** A line that belongs to the page: its number, a rule. */
  pageFurniture: RegExp;
  /** A whole line by the editor: an end mark, a copyright, a note of procedure. */
  editorsLine: RegExp;
  /** Opens a paragraph by the editor. */
  editorsNote: RegExp;
  /** Opens a note that several people speak at once. */
  crosstalk: RegExp;
  /** Marks where a recording starts or ends. Global. */
  recording: RegExp;
  /** Tells the mark of its end. */
  recordingEnd: RegExp;
  /** Tells the mark of a recording that is no excerpt. */
  wholeRecording: RegExp;
  /** Opens a label as the Congressional Record prints it. */
  recordLabel: RegExp;
  /** A line at the head of a page of the Record. */
  recordHead: RegExp;
  /** A paragraph in which the Record reports what was done, set as speech is. */
  recordProcedure: RegExp;
  /** Words in a file's name for an occasion with several voices. */
  gathering: RegExp;
  /** Common words of files' names that are no person's. */
  fileNameWords: ReadonlySet<string>;
}

/** How dates are written in words. */
export interface DateWords {
  /** In which the date library reads the names of months. */
  locale: string;
  /** The source of a pattern for a month's name, whole or short. */
  month: string;
  /** A word that is a month and not also a name. */
  monthAlone: RegExp;
  /** The source of a pattern for the ending of "3rd". */
  ordinal: string;
  /** What may stand between a day and its month. */
  beforeMonth: string;
  /** What may stand between a date and its time. */
  beforeTime: string;
  /** A weekday before a date, whole or short. */
  openingWeekday: RegExp;
  /** A weekday anywhere. */
  weekday: RegExp;
  /** The parts of a written date that the date library does not read. Global. */
  unread: RegExp;
}
