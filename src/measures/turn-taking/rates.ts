import { comparedAs } from "../../corpus/corpus.js";
import { groupBy } from "../../stats/arrays.js";
import type { AnnotatedCorpus } from "../../text/sentence.js";
import type { Quantity, QuantityName, Ratio } from "../quantity.js";
import type { SpeakingTurn, TurnTaking } from "./turn-taking.js";

export type TurnQuantity = "floor_share" | "words_per_turn" | "cut_in_rate" | "cut_off_rate";

/** A turn's values all lie on its first sentence, so any whole turns add up to theirs. */
export function turnQuantities({ conversations }: TurnTaking): Record<TurnQuantity, Quantity> {
  const bySentence = new Map(conversations.flatMap(({ turns }) => turns.map((turn) => [turn.sentence, turn])));
  const ofTurn =
    (value: (turn: SpeakingTurn) => number | boolean | undefined): Ratio["numerator"] =>
    ({ index }) => {
      const turn = bySentence.get(index);
      return turn ? Number(value(turn) ?? 0) : 0;
    };
  const words = ofTurn(({ words }) => words);
  const shareOfTurns = (field: "cutsOff" | "isCutOff"): Omit<QuantityName, "name" | "label"> & Ratio => ({
    unit: "of turns",
    digits: 1,
    percent: true,
    kind: "share",
    numerator: ofTurn((turn) => turn[field]),
    denominator: ofTurn((turn) => turn[field] !== undefined),
  });
  return {
    floor_share: {
      name: "floor_share",
      label: "Share of the floor",
      unit: "of words",
      digits: 1,
      percent: true,
      kind: "share",
      numerator: words,
      denominator: ofTurn(({ wordsOfRound }) => wordsOfRound),
    },
    words_per_turn: {
      name: "words_per_turn",
      label: "Turn length",
      unit: "words a turn",
      digits: 1,
      kind: "size",
      numerator: words,
      denominator: ofTurn(() => 1),
    },
    cut_in_rate: { name: "cut_in_rate", label: "Cutting others off", ...shareOfTurns("cutsOff") },
    cut_off_rate: { name: "cut_off_rate", label: "Being cut off", ...shareOfTurns("isCutOff") },
  };
}

/** The turns that one speaker takes straight after another. Either may be a moderator. */
export interface TurnPair {
  speaker: string;
  follows: string;
  turns: SpeakingTurn[];
  /** Absent if no transcript of these turns can show it. */
  cutOffs?: SpeakingTurn[];
}

export function turnPairs({ sentences }: AnnotatedCorpus, { conversations }: TurnTaking): TurnPair[] {
  const nameAt = (index: number): string => comparedAs(sentences[index].turn);
  const following = conversations.flatMap(({ turns }) => turns.filter(({ follows }) => follows !== undefined));
  const pairs = groupBy(following, ({ sentence, follows }) => `${nameAt(sentence)}\n${nameAt(follows!)}`);
  return [...pairs.values()].map((turns) => ({
    speaker: nameAt(turns[0].sentence),
    follows: nameAt(turns[0].follows!),
    turns,
    cutOffs: turns.some(({ cutsOff }) => cutsOff !== undefined) ? turns.filter(({ cutsOff }) => cutsOff) : undefined,
  }));
}
