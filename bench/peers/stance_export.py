"""Writes three published models as ONNX graphs, each with its tokenizer, into the current folder."""
from pathlib import Path

import torch
from transformers import AutoModel, AutoModelForSequenceClassification, AutoTokenizer

MODELS = {
    "sentiment": (AutoModelForSequenceClassification, "distilbert/distilbert-base-uncased-finetuned-sst-2-english"),
    "inference": (AutoModelForSequenceClassification, "cross-encoder/nli-deberta-v3-xsmall"),
    "embedding": (AutoModel, "sentence-transformers/all-MiniLM-L6-v2"),
}


class OneOutput(torch.nn.Module):
    """A classifier's logits, or an encoder's mean state."""

    def __init__(self, model):
        super().__init__()
        self.model = model

    def forward(self, ids):
        output = self.model(ids)[0]
        return output.mean(1) if output.dim() == 3 else output


for folder, (kind, name) in MODELS.items():
    if Path(folder, "model.onnx").exists():
        continue
    tokenizer = AutoTokenizer.from_pretrained(name)
    tokenizer.save_pretrained(folder)
    torch.onnx.export(
        OneOutput(kind.from_pretrained(name, attn_implementation="eager")).eval(),
        (tokenizer("One short text.", return_tensors="pt")["input_ids"],),
        f"{folder}/model.onnx",
        input_names=["ids"],
        output_names=["output"],
        dynamic_axes={"ids": {1: "length"}},
        dynamo=False,
    )
