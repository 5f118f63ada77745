// The library calls that a page may make. They run on a thread of their own, one at a time, so that reading a large
// corpus never holds up progress or Stop, and two tabs' edits never interleave.
import { isUserError } from "../errors.js";
import { DictionaryEditor } from "../study/editing/dictionaries.js";
import { StudyEditor } from "../study/editing/editor.js";
import { Reviews } from "../study/editing/reviews.js";
import { TopicEditor } from "../study/editing/topics.js";
import { outputsArchive, runPlan, takeaways } from "../study/takeaways.js";

/** Each holds its corpus in memory. */
const MAX_OPEN = 3;

// eslint-disable-next-line @typescript-eslint/explicit-function-return-type -- The page takes its types from this.
function callsOn(folder: string) {
  const editor = new StudyEditor(folder);
  const annotated = editor.annotated.bind(editor);
  const reviews = new Reviews(annotated);
  const topics = new TopicEditor(annotated);
  const dictionaries = new DictionaryEditor(editor);
  const queries = {
    reviewPage: reviews.page.bind(reviews),
    topics: topics.topics.bind(topics),
    dictionaryNames: dictionaries.names.bind(dictionaries),
    dictionary: dictionaries.show.bind(dictionaries),
    hits: dictionaries.hits.bind(dictionaries),
    state: editor.state.bind(editor),
    source: editor.source.bind(editor),
    appearances: editor.appearances.bind(editor),
    runPlan: async () => runPlan(folder, await editor.measured()),
    takeaways: () => takeaways(folder),
    archive: () => outputsArchive(folder),
  };
  const edits = {
    add: editor.add.bind(editor),
    paste: editor.paste.bind(editor),
    remove: editor.remove.bind(editor),
    rename: editor.rename.bind(editor),
    split: editor.split.bind(editor),
    setParty: editor.setParty.bind(editor),
    setParties: editor.setParties.bind(editor),
    setCompared: editor.setCompared.bind(editor),
    setDate: editor.setDate.bind(editor),
    setSpeakerOf: editor.setSpeakerOf.bind(editor),
    setSetting: editor.setSetting.bind(editor),
    undo: editor.undo.bind(editor),
    decide: reviews.decide.bind(reviews),
    nameTopics: topics.name.bind(topics),
    addEntry: dictionaries.add.bind(dictionaries),
    removeEntry: dictionaries.remove.bind(dictionaries),
    addDictionary: dictionaries.addFile.bind(dictionaries),
    dropDictionary: dictionaries.drop.bind(dictionaries),
  };
  return { queries, edits };
}

type Groups = ReturnType<typeof callsOn>;
export type Calls = Groups["queries"] & Groups["edits"];

export interface Call {
  folder: string;
  name: string;
  args: unknown[];
}

export type Answer = { value: unknown; isEdit: boolean } | { fault: string };

const open = new Map<string, Groups>();

export default async function answer({ folder, name, args }: Call): Promise<Answer> {
  const { queries, edits } = open.get(folder) ?? callsOn(folder);
  open.delete(folder);
  if (open.set(folder, { queries, edits }).size > MAX_OPEN) open.delete([...open.keys()][0]);
  const call = new Map<string, unknown>(Object.entries({ ...queries, ...edits })).get(name);
  if (typeof call !== "function") return { fault: `The app has no call named ${name}.` };
  try {
    return { value: await call(...args), isEdit: name in edits };
  } catch (error) {
    if (isUserError(error) || (error instanceof Error && "syscall" in error)) return { fault: error.message };
    throw error;
  }
}
