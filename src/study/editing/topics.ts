import { join } from "node:path";
import { UserError } from "../../errors.js";
import { languageOf } from "../../language/languages.js";
import type { TopicAnalysis } from "../../measures/topics/analysis.js";
import { TOP_WORDS } from "../../measures/topics/defaults.js";
import { defaultNames } from "../../measures/topics/default-names.js";
import { placeNames, SET_ASIDE, type TopicName } from "../../measures/topics/names.js";
import { listOf, NAMES_FILE, readTopicNames, termsOfRow } from "../../sections/topics/names-file.js";
import { step } from "../../sections/topics/step.js";
import { unlessChanged, type Edit } from "./changes.js";
import { Sheet } from "./sheet.js";
import { latest, type Unlocked } from "./unlocked.js";

/** A topic as the model found it, before any merging. */
export interface TopicChoice {
  /** Tells it from the topics of this fit and of others. */
  id: string;
  /** The user's, or "". Topics of one name are merged. */
  name: string;
  /** What it is called until then. */
  standIn: string;
  isSetAside: boolean;
  words: string[];
  share: number;
  passages: { speaker: string; document: string; text: string }[];
}

export interface TopicChoices {
  topics: TopicChoice[];
  /** Topics whose weights were given can only be named. */
  canMerge: boolean;
  language?: string;
  notes: string[];
}

const PASSAGES = 3;

/** Names some fitted topics, each given by its words, or with an empty name takes theirs away. */
function saveTopicNames(folder: string, names: readonly TopicName[]): void {
  const sheet = new Sheet(join(folder, NAMES_FILE), { name: ["name"], words: ["words"] });
  const wordsIn = (row: string[]): string[] => termsOfRow(sheet.get(row, "words"));
  for (const { name, words } of names) {
    // Each row that would name the topic, from whichever fit, must now agree.
    const own = sheet.rows.filter((row) => placeNames([{ name: "any", words: wordsIn(row) }], [{ words }]).placed[0]);
    if (!own.some((row) => listOf(wordsIn(row)) === listOf(words))) own.push(sheet.add({ words: listOf(words) }));
    for (const row of own) sheet.set(row, { name });
  }
  sheet.save();
}

/** Names, merges and sets aside a study's topics, in its names file. */
export class TopicEditor {
  private readonly fit = latest<TopicAnalysis | Promise<TopicAnalysis>>();

  constructor(private readonly open: () => Promise<Unlocked>) {}

  private async read(): Promise<{ study: Unlocked; analysis: TopicAnalysis }> {
    const study = await this.open();
    const options = { ...(await step.prepare(study)), topicNames: [], keepGreetings: true };
    // Refits only score a fit, unless the number of topics is chosen by them.
    if (options.topics !== "auto") Object.assign(options, { refits: 0, compareTopics: [] });
    return {
      study,
      analysis: await this.fit([study.textKey, options], () => step.run(options, study, {}, async () => {})),
    };
  }

  private choicesOf({ folder, text }: Unlocked, { topics, fitted, method, notes }: TopicAnalysis): TopicChoices {
    const { placed } = placeNames(readTopicNames(folder).rows, fitted);
    const standIns = defaultNames(topics, languageOf(text).topics);
    const choices = topics.map(({ parts: [part], words, share, passages }, at): TopicChoice => {
      const name = placed[part] ?? (fitted[part].isGreeting ? SET_ASIDE : "");
      return {
        id: fitted[part].words.join(" "),
        name,
        standIn: standIns[at],
        isSetAside: name.toLowerCase() === SET_ASIDE,
        words: words.slice(0, TOP_WORDS).map(({ spelling }) => spelling),
        share,
        passages: passages.slice(0, PASSAGES).map(({ first, last }) => {
          const { speaker, document } = text.sentences[first].turn;
          const own = text.sentences.slice(first, last + 1).filter(({ turn }) => turn.speaker === speaker);
          return { speaker, document, text: own.map((sentence) => sentence.text).join(" ") };
        }),
      };
    });
    return {
      topics: choices,
      canMerge: method !== "given",
      language: text.language,
      notes: topics.length > 0 ? [] : notes,
    };
  }

  async topics(): Promise<TopicChoices> {
    const { study, analysis } = await this.read();
    return this.choicesOf(study, analysis);
  }

  /** An empty name takes the user's away, `none` sets a topic aside, and one name for several merges them. */
  async name(edits: ({ id: string } & Edit<string>)[]): Promise<TopicChoices> {
    const { study, analysis } = await this.read();
    const { topics } = this.choicesOf(study, analysis);
    const names = edits.map(({ id, ...edit }) => {
      const topic = topics.find((each) => each.id === id);
      if (!topic) throw new UserError("The topics have been fitted again since, so nothing was saved.");
      const name = unlessChanged("The topic's name", topic.name, edit).replace(/\s+/g, " ").trim();
      return { topic, name, words: analysis.fitted.find(({ words }) => words.join(" ") === id)!.words };
    });
    const nameOf = (topic: TopicChoice): string => names.find((each) => each.topic === topic)?.name ?? topic.name;
    if (topics.every((topic) => nameOf(topic).toLowerCase() === SET_ASIDE)) throw new UserError("One topic must stay.");
    saveTopicNames(study.folder, names);
    return this.choicesOf(study, analysis);
  }
}
