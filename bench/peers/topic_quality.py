"""Runs scikit-learn and BERTopic on the passages that the suite topic-quality wrote, and scores every method alike.

Usage: topic_quality.py TOPICS CORPUS...
Also writes intrusion.csv: five top words of each topic and one of another topic's, shuffled, for a reader to tell apart.
"""
import csv, itertools, json, random, re, sys, time, warnings

import numpy as np
from bertopic import BERTopic
from sklearn.decomposition import NMF
from sklearn.feature_extraction.text import ENGLISH_STOP_WORDS, CountVectorizer, TfidfVectorizer
from sklearn.metrics import adjusted_mutual_info_score
from umap import UMAP

warnings.filterwarnings("ignore")
TOPICS, TOP_WORDS = int(sys.argv[1]), 10
SPOKEN = """going know want just don ve ll re think say said let got thank lot like really look way make need doing did
didn does thing things come tell right good great"""
STOP_WORDS = [*ENGLISH_STOP_WORDS, *SPOKEN.split()]


def scikit_learn(texts):
    weigh = TfidfVectorizer(stop_words=STOP_WORDS, min_df=5, max_df=0.12, sublinear_tf=True)
    model = NMF(TOPICS, init="nndsvda", max_iter=200, random_state=0)
    weights = model.fit_transform(weigh.fit_transform(texts))
    terms = weigh.get_feature_names_out()
    return {"words": [list(terms[np.argsort(-row)[:TOP_WORDS]]) for row in model.components_], "labels": weights.argmax(1)}


def bertopic(texts, vectors):
    """Its usual UMAP and HDBSCAN, cut to as many topics besides the outliers, which then go to the nearest topic."""
    reduce = UMAP(n_neighbors=15, n_components=5, min_dist=0.0, metric="cosine", random_state=0)
    # For English it makes "don't" into "dont", which is then no stop word and is found in no passage.
    count = CountVectorizer(stop_words=STOP_WORDS)
    model = BERTopic(language="multilingual", umap_model=reduce, vectorizer_model=count, nr_topics=TOPICS + 1)
    labels, _ = model.fit_transform(texts, vectors)
    if -1 in labels:
        labels = model.reduce_outliers(texts, labels, strategy="embeddings", embeddings=vectors)
    words = [[word for word, _ in top if word] for topic, top in model.get_topics().items() if topic >= 0]
    return {"words": words, "labels": labels}


def spaced(text):
    return " " + " ".join(re.findall(r"[^_\W]+", text.lower())) + " "


def coherence(words, passages):
    """The mean NPMI of the pairs of words, each looked for as it is shown."""
    present = np.array([[word in passage for passage in passages] for word in map(spaced, words)], dtype=float)
    p = present @ present.T / len(passages)
    pairs = itertools.combinations(range(len(words)), 2)
    return np.mean([np.log(p[i, j] / p[i, i] / p[j, j]) / -np.log(p[i, j]) if p[i, j] else -1 for i, j in pairs])


def intrusion_items(topics, draw):
    topics = [[word.lower() for word in words] for words in topics]
    for words in topics:
        intruder = draw.choice([word for other in topics for word in other[:5] if word not in words])
        yield "; ".join(draw.sample([*words[:5], intruder], len(words[:5]) + 1)), intruder


def timed(method, *arguments):
    began = time.process_time()
    return {**method(*arguments), "seconds": time.process_time() - began}


draw = random.Random(1)
sheet = csv.writer(open("intrusion.csv", "w", newline=""))
sheet.writerow(["corpus", "method", "words", "intruder"])
for name in sys.argv[2:]:
    corpus = json.load(open(f"{name}.json"))
    texts, sampled, headings, methods = (corpus[key] for key in ("texts", "sampled", "headings", "methods"))
    sample = [texts[at] for at in sampled]
    methods["scikit-learn"] = timed(scikit_learn, texts)
    methods["scikit-learn, sample"] = timed(scikit_learn, sample)
    methods["BERTopic, sample"] = timed(bertopic, sample, np.fromfile(f"{name}.vectors", "float32").reshape(len(sample), -1))
    passages = [spaced(text) for text in texts]
    for method, found in methods.items():
        words = found["words"]
        every = [word.lower() for own in words for word in own]
        scores = [f"{len(words)} topics", f"NPMI {np.mean([coherence(own, passages) for own in words]):.3f}"]
        scores.append(f"distinct {len(set(every)) / len(every):.0%}")
        if any(headings):
            own = [headings[at] for at in sampled] if "sample" in method else headings
            scores.append(f"AMI with headings {adjusted_mutual_info_score(own, found['labels']):.3f}")
        if "seconds" in found:
            scores.append(f"{found['seconds']:.1f} s")
        print(f"{name}: {method}".ljust(60), ", ".join(scores), flush=True)
        sheet.writerows([name, method, *item] for item in intrusion_items(words, draw))
