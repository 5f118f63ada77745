"""Topics of 120-word passages by scikit-learn, with refits to 80% of the speeches. No tags, signatures or report.

Usage: topics_passages.py TURNS.jsonl.gz TOPICS REFITS. Prints the seconds of each fit.
"""
import gzip, json, random, sys, time, warnings

from sklearn.decomposition import NMF
from sklearn.feature_extraction.text import TfidfVectorizer

warnings.filterwarnings("ignore")
path, topics, refits = sys.argv[1], int(sys.argv[2]), int(sys.argv[3])
speeches = {}
for turn in map(json.loads, gzip.open(path)):
    speeches.setdefault((turn["document"], turn["speaker"]), []).extend(turn["text"].split())
passages = [(key, " ".join(words[at : at + 120])) for key, words in speeches.items() for at in range(0, len(words), 120)]
weigh = TfidfVectorizer(stop_words="english", min_df=5, max_df=0.12, sublinear_tf=True)
matrix = weigh.fit_transform(text for _, text in passages)


def fit(kept):
    began = time.perf_counter()
    rows = [row for row, (key, _) in enumerate(passages) if key in kept]
    NMF(topics, init="nndsvda", max_iter=200, random_state=0).fit(matrix[rows])
    return time.perf_counter() - began


draw = random.Random(1)
samples = [set(draw.sample(list(speeches), int(0.8 * len(speeches)))) for _ in range(refits)]
print(json.dumps([fit(kept) for kept in [set(speeches), *samples]]))
