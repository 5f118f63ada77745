// A model may come with SentencePiece's own file and no tokenizer.json, as Goldfish's do.
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { errorAt } from "../../errors.js";

/** The fields that we use of `sentencepiece_model.proto`. */
const SCHEMA = `syntax = "proto2";
  message Piece { optional string piece = 1; optional float score = 2; optional int32 type = 3 [default = 1]; }
  message Trainer { optional int32 model = 3 [default = 1]; optional bool bytes = 35; }
  message Normalizer { optional string name = 1; }
  message Model { repeated Piece pieces = 1; optional Trainer trainer = 2; optional Normalizer normalizer = 3; }`;

interface SentencePieceModel {
  pieces: { piece: string; score: number; type: number }[];
  trainer?: { model: number; bytes: boolean };
  normalizer?: { name: string };
}

const UNIGRAM = 1;
const UNKNOWN_PIECE = 2;

function readModel(file: string): SentencePieceModel {
  const protobuf: typeof import("protobufjs") = createRequire(import.meta.url)("protobufjs");
  try {
    return protobuf.parse(SCHEMA).root.lookupType("Model").decode(readFileSync(file)) as unknown as SentencePieceModel;
  } catch (error) {
    throw errorAt({ file }, `is not a SentencePiece model (${(error as Error).message}).`);
  }
}

/** What `tokenizer.json` would hold for a unigram model. */
export function describeSentencePiece(file: string): Record<string, unknown> {
  const { pieces, trainer, normalizer } = readModel(file);
  if (trainer?.model !== UNIGRAM || trainer.bytes || normalizer?.name !== "nmt_nfkc") {
    const remedy = "Save the model's tokenizer.json beside it with the transformers library.";
    throw errorAt({ file }, `is not a unigram model with SentencePiece's usual settings. ${remedy}`);
  }
  const metaspace = { type: "Metaspace", replacement: "▁", prepend_scheme: "always" };
  return {
    normalizer: { type: "Precompiled" },
    pre_tokenizer: { type: "Sequence", pretokenizers: [{ type: "WhitespaceSplit" }, metaspace] },
    post_processor: null,
    decoder: metaspace,
    model: {
      type: "Unigram",
      unk_id: pieces.findIndex(({ type }) => type === UNKNOWN_PIECE),
      vocab: pieces.map(({ piece, score }) => [piece, score]),
    },
  };
}
