import { WORD } from "../language/words.js";
import type { TextScore } from "../measures/uniqueness/new-text.js";
import { sharesByWord } from "../report/reading/word-shares.js";
import { presentScore } from "../sections/uniqueness/text-score.js";
import { scoreText, type ScoreOptions } from "./score.js";
import { withTemporaryFile } from "./temporary-file.js";

/** A word with its share of its sentence's score, or what stands between two words. */
export type ScoredPiece = { text: string; share?: number };

export interface ShownScore extends ReturnType<typeof presentScore>, Pick<TextScore, "speaker" | "recipe"> {
  notes: string[];
  sentences: { length: number; pieces: ScoredPiece[] }[];
}

function piecesOf({ text, tokens }: TextScore["sentences"][number]): ScoredPiece[] {
  const shares = sharesByWord(
    { index: 0, text },
    {
      starts: Uint32Array.of(0, tokens.length),
      offsets: Uint32Array.from(tokens.flatMap(({ start, end }) => [start, end])),
      shares: Float32Array.from(tokens, ({ share }) => share),
    },
  );
  let end = 0;
  const pieces = [...text.matchAll(WORD)].flatMap(({ 0: word, index }, at) => {
    const before = { text: text.slice(end, index) };
    end = index + word.length;
    return [before, { text: word, share: shares[at] }];
  });
  return [...pieces, { text: text.slice(end) }];
}

/** Scores a text that is in no file, word by word. It is read as a file would be, and is not kept. */
export async function scorePasted(study: string, text: string, options: ScoreOptions): Promise<ShownScore> {
  // The notes come once the file is read, and the slow part that follows may be killed.
  const score = await withTemporaryFile("text.txt", text, "The text", (file, remove) =>
    scoreText(study, file, { ...options, onNotes: remove }),
  );
  const sentences = score.sentences.map((sentence) => ({ length: sentence.text.length, pieces: piecesOf(sentence) }));
  return { ...presentScore(score), speaker: score.speaker, recipe: score.recipe, notes: score.notes, sentences };
}
