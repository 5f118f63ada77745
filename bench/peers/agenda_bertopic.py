"""BERTopic with its multilingual model, and how well each method's topics agree with the items of an agenda.

Usage: agenda_bertopic.py fit speeches.jsonl[.gz] bertopic.json
       agenda_bertopic.py score speeches.jsonl[.gz] LABELS.json...
A file of labels gives, for each method, the topic of each document.
"""
import json, os, sys, warnings

import numpy as np, pandas as pd
from sklearn.metrics import adjusted_mutual_info_score

warnings.filterwarnings("ignore")
MODEL = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"
# The model reads 128 tokens, which hold about this many German words.
CHUNK_WORDS, TOPICS, SEEDS = 75, 15, 3
speeches = pd.read_json(sys.argv[2], lines=True)


def embeddings(file="agenda-vectors.npz"):
    """As BERTopic comes, it reads only the opening of a speech. The mean over its chunks reads it whole."""
    if not os.path.exists(file):
        import torch
        from sentence_transformers import SentenceTransformer

        model = SentenceTransformer(MODEL, device="cpu", model_kwargs={"dtype": torch.bfloat16})
        chunks = [[" ".join(words[at : at + CHUNK_WORDS]) for at in range(0, len(words), CHUNK_WORDS)] for words in speeches.text.str.split()]
        vectors = np.split(model.encode(sum(chunks, [])), np.cumsum([len(own) for own in chunks])[:-1])
        np.savez(file, openings=model.encode(list(speeches.text)), whole=[own.mean(0) for own in vectors])
    return np.load(file)


def fit(vectors, topics, seed):
    """Its usual UMAP and HDBSCAN. The outliers then go to the nearest topic, as every speech has one in hustings."""
    from bertopic import BERTopic
    from umap import UMAP

    texts = list(speeches.text)
    reduce = UMAP(n_neighbors=15, n_components=5, min_dist=0.0, metric="cosine", random_state=seed)
    model = BERTopic(language="multilingual", umap_model=reduce, nr_topics=topics and topics + 1)
    labels, _ = model.fit_transform(texts, vectors)
    if -1 in labels:
        labels = model.reduce_outliers(texts, labels, strategy="embeddings", embeddings=vectors)
    return dict(zip(speeches.document, map(int, labels)))


if sys.argv[1] == "fit":
    methods = {
        f"BERTopic, {read}, {topics or 'its own number of'} topics": [fit(vectors, topics, seed) for seed in range(SEEDS)]
        for read, vectors in embeddings().items()
        for topics in (TOPICS, None)
    }
    json.dump(methods, open(sys.argv[3], "w"))
else:
    items = speeches.sitting.astype(str) + speeches.agenda_item.fillna("")
    scores = {
        method: {
            "agreement": [adjusted_mutual_info_score(items, speeches.document.map(labels).fillna(-1)) for labels in runs],
            "topics": [len(set(labels.values())) for labels in runs],
        }
        for file in sys.argv[3:]
        for method, runs in json.load(open(file)).items()
    }
    print(json.dumps({"items": items.nunique(), "methods": scores}))
