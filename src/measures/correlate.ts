import { fisherInterval, rankCorrelation, ranksOf, spearman } from "../stats/correlation.js";
import { criticalValue, type Estimate } from "../stats/interval.js";
import type { AnnotatedCorpus, Sentence } from "../text/sentence.js";
import { ratioOver } from "./estimate.js";

/** With fewer documents, the spread between them is too poorly known to use. */
const MIN_DOCUMENTS = 5;

/** Something measured of each sentence and of each speaker. */
export interface Variable {
  ofSentence(sentence: Sentence): number;
  ofSpeaker(speaker: string): number | undefined;
}

export interface Correlation {
  sentences: number;
  overSentences?: Estimate;
  speakers: number;
  overSpeakers?: Estimate;
}

/** Spearman's rho of each variable with `target`, wherever `target` has a value. Sentences are clustered by passage, or by document where that is wider. */
export function correlate(text: AnnotatedCorpus, target: Variable, variables: readonly Variable[]): Correlation[] {
  const scored = text.sentences.filter((each) => each.turn.compared && Number.isFinite(target.ofSentence(each)));
  const places = [...scored.keys()];
  const passages = scored.map(({ passage }) => passage);
  const documents = scored.map(({ turn }) => turn.document);
  const targetRanks = ranksOf(scored.map(target.ofSentence));
  const overSentences = (variable: Variable): Estimate | undefined => {
    const found = rankCorrelation(ranksOf(scored.map(variable.ofSentence)), targetRanks);
    if (!found) return undefined;
    const [byPassage, byDocument] = [passages, documents].map((clusters) =>
      ratioOver(
        places,
        (at) => clusters[at],
        (at) => found.influence[at],
      ),
    );
    const margins = [byPassage, ...(byDocument.clusters < MIN_DOCUMENTS ? [] : [byDocument])].map(
      ({ clusters, error }) => (clusters < 2 ? NaN : criticalValue(clusters) * error),
    );
    return fisherInterval(found.value, Math.max(...margins) / (1 - found.value ** 2));
  };
  return variables.map((variable) => {
    const speakers = [...text.bySpeaker.keys()].filter((speaker) =>
      [target, variable].every((each) => Number.isFinite(each.ofSpeaker(speaker))),
    );
    const [x, y] = [variable, target].map((each) => speakers.map((speaker) => each.ofSpeaker(speaker)!));
    return {
      sentences: scored.length,
      overSentences: overSentences(variable),
      speakers: speakers.length,
      overSpeakers: spearman(x, y),
    };
  });
}
