import type { SignatureOptions, SpeakerSignatures } from "../../measures/signatures/find-signatures.js";
import type { TopicAnalysis } from "../../measures/topics/analysis.js";
import { NONE } from "../option.js";
import type { Step } from "../step.js";
import { nameTopics } from "../topics/names-file.js";
import type { SignatureSettings } from "./options.js";
import { signaturesSection } from "./section.js";

const kOf = (episodes: number | typeof NONE): number | undefined => (episodes === NONE ? undefined : episodes);

export const step: Step<SignatureSettings, SignatureOptions, SpeakerSignatures[], { topics: TopicAnalysis }> = {
  needs: ["topics"],
  prepare: ({ settings: { episodes, seed } }) => ({ episodes: kOf(episodes), seed }),
  run: async (options, { runner }, { topics }) =>
    (await import("../../measures/signatures/find-signatures.js")).findSignatures(topics!, options, runner),
  present: (speakers, context, { topics }) =>
    signaturesSection(
      { text: context.text, analysis: topics!, names: nameTopics(context, topics!).names },
      speakers,
      kOf(context.settings.episodes),
    ),
  quantities: () => [],
};
