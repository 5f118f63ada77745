import { sizeOf, type Corpus } from "../corpus/corpus.js";
import { called, speakerCalled } from "../corpus/identity/typed-name.js";
import { errorAt, UserError } from "../errors.js";
import { languageOf } from "../language/languages.js";
import { scoreNewText, type TextScore } from "../measures/uniqueness/new-text.js";
import { checkInstrument } from "../measures/uniqueness/uniqueness.js";
import { counted, listed } from "../phrases.js";
import { MIN_PASSAGE_LENGTH } from "../readers/language.js";
import { readCorpus } from "../readers/read-corpus.js";
import { planUniqueness } from "../sections/uniqueness/plan.js";
import { annotate, peopleToMask } from "../text/annotate.js";
import type { AnnotatedCorpus } from "../text/sentence.js";
import { isDamage } from "../work/store.js";
import { runStudy } from "./analyze.js";
import { requireStudy } from "./folder.js";
import { withStudy, type OpenStudy, type RunOptions } from "./open.js";

export interface ScoreOptions extends RunOptions {
  /** Who is claimed to have said it. By default, whoever it sounds most like. */
  speaker?: string;
}

const UNCLAIMED = "New text";

/** Shorter sentences recur by chance. */
const TELLING_WORDS = 8;

/** Of a transcript with several speakers, only the claimed one's words are scored. */
function oneVoice(corpus: Corpus, file: string, claimed: string | undefined): Corpus {
  if (corpus.speakers.length === 1) return corpus;
  const found = claimed === undefined ? [] : called(claimed, corpus.speakers);
  if (found.length !== 1) {
    const names = listed(corpus.speakers.map(({ name }) => name));
    throw errorAt({ file }, `has several speakers (${names}). Name one with --speaker, or save their words alone.`);
  }
  return {
    ...corpus,
    turns: corpus.turns.map((turn) => ({ ...turn, compared: turn.compared && turn.speaker === found[0] })),
    speakers: corpus.speakers.filter(({ name }) => name === found[0]),
  };
}

function overlapNotes(study: AnnotatedCorpus, { sentences }: TextScore): string[] {
  const heard = new Set(study.sentences.filter(({ wordCount }) => wordCount >= TELLING_WORDS).map(({ text }) => text));
  const repeats = sentences.filter(({ text }) => heard.has(text)).length;
  return repeats === 0
    ? []
    : [
        `The study already holds ${repeats} of the text's ${counted(sentences.length, "sentence")} word for word. Those are not held out, and favour whoever said them there.`,
      ];
}

/** Reads the text again in the study's language, where that was named or the text is too short to tell. */
async function inLanguageOf(study: OpenStudy, corpus: Corpus, file: string, speaker: string): Promise<Corpus> {
  const found = languageOf(corpus);
  const wanted = languageOf(study.text);
  if (found.code === wanted.code) return corpus;
  if (!study.settings.language && sizeOf(corpus.turns) >= MIN_PASSAGE_LENGTH)
    throw errorAt({ file }, `is in ${found.name}, and the study is in ${wanted.name}.`);
  return readCorpus(file, { speaker, language: wanted.code });
}

type Scored = TextScore & { notes: string[] };

async function scoreIn(
  study: OpenStudy,
  corpus: Corpus,
  file: string,
  speaker?: string,
  afresh = false,
): Promise<Scored> {
  const { text, settings, runner, ledger } = study;
  const result = (await runStudy(study, new Set(["uniqueness"]), { afresh })).results.uniqueness!;
  const measured = text.speakers.filter((_, place) => result.speakers[place].uniqueness);
  if (measured.length === 0)
    throw new UserError(`The study has no uniqueness to score by: ${result.speakers[0].reason}.`);
  const claimed = speaker === undefined ? undefined : speakerCalled(speaker, measured, "uniqueness");
  // The text is masked as the study's was, and a stand-in for its speaker is nobody's name.
  const people = new Set([...peopleToMask(text), ...peopleToMask(corpus).filter((name) => name !== UNCLAIMED)]);
  const fresh = await annotate(oneVoice(corpus, file, claimed), undefined, [...people]);
  if (!fresh.sentences.some(({ turn }) => turn.compared)) throw errorAt({ file }, "holds no sentence to score.");
  const plan = await planUniqueness(text, settings);
  await checkInstrument(plan, runner);
  const score = await ledger.record("score", () => scoreNewText(fresh, claimed, { text, result, plan }, runner));
  return { ...score, notes: overlapNotes(text, score) };
}

/** Scores the text in `file` by a study's speakers, as its recipe fitted them. */
export async function scoreText(
  study: string,
  file: string,
  { speaker, ...options }: ScoreOptions = {},
): Promise<Scored> {
  requireStudy(study);
  const read = await readCorpus(file, { speaker: speaker ?? UNCLAIMED });
  return withStudy([study], options, async (open) => {
    const corpus = await inLanguageOf(open, read, file, speaker ?? UNCLAIMED);
    options.onNotes?.(corpus.notes);
    // A cached result only names what was fitted, and does not show that it has been damaged since.
    return scoreIn(open, corpus, file, speaker).catch((error) =>
      isDamage(error) ? scoreIn(open, corpus, file, speaker, true) : Promise.reject(error),
    );
  });
}
