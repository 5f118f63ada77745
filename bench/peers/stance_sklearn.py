"""Fits a classifier of attack and praise to each kind of feature, and scores it by folds of passages and on held-out text."""
import json
import sys

import numpy as np
import pandas as pd
from scipy import sparse
from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import f1_score
from sklearn.model_selection import GroupKFold, cross_val_predict
from sklearn.preprocessing import normalize, scale

data = json.load(open(sys.argv[1]))
rows = pd.DataFrame(data["examples"])
outputs = {name: np.array(values) for name, values in data["features"].items()}
fit, held = np.flatnonzero(~rows.isHeldOut), np.flatnonzero(rows.isHeldOut)
stance = rows.stance.to_numpy(dtype=object)

words = TfidfVectorizer(ngram_range=(1, 2), min_df=2, sublinear_tf=True, token_pattern=r"\w+|\?")
words.fit(rows.text.iloc[fit])
blocks = {
    "words": 2 * words.transform(rows.text),
    "sentiment": scale(outputs["sentiment"]),
    "inference": scale(np.hstack([outputs["attack"], outputs["praise"]])),
    "embedding": 2 * normalize(outputs["embedding"]),
}
blocks["all"] = sparse.hstack([sparse.csr_matrix(block) for block in blocks.values()]).tocsr()
# What the same speaker says of the same target nearby.
scores = pd.DataFrame(np.hstack([blocks["sentiment"], blocks["inference"]])).groupby(rows.pair)
blocks["all, with context"] = sparse.hstack([blocks["all"], sparse.csr_matrix(scores.transform("mean"))]).tocsr()


def macro_f1(at, guessed):
    return f1_score(stance[at], guessed, average="macro")


random = np.random.default_rng(1)
passages = list(rows.iloc[held].groupby("passage").indices.values())
resamples = [np.concatenate([passages[at] for at in random.integers(len(passages), size=len(passages))]) for _ in range(300)]

print(f"{len(fit)} sentences to fit, {len(held)} held out")
for name, features in blocks.items():
    model = LogisticRegression(class_weight="balanced", max_iter=2000)
    folded = cross_val_predict(model, features[fit], stance[fit], groups=rows.passage.iloc[fit], cv=GroupKFold(5))
    guessed = model.fit(features[fit], stance[fit]).predict(features[held])
    resampled = [macro_f1(held[at], guessed[at]) for at in resamples]
    low, high = np.percentile(resampled, [2.5, 97.5])
    by_label = ", ".join(f"{label} {f1:.2f}" for label, f1 in zip(model.classes_, f1_score(stance[held], guessed, average=None)))
    print(
        f"{name:18} cross-validated {macro_f1(fit, folded):.3f}, "
        f"held out {macro_f1(held, guessed):.3f} ({low:.3f} to {high:.3f}): {by_label}"
    )
