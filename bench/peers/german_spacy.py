"""German speeches through spaCy and scikit-learn: sentences, masks, style, mentions, keywords, topics and word counts.

Usage: german_spacy.py speeches.jsonl[.gz]
It uses spaCy's quick sentence splitter in place of the parser, and every core. It gives no intervals and no report.
"""
import os, re, sys
from collections import Counter

import numpy as np, pandas as pd, spacy
from sklearn.decomposition import NMF
from sklearn.feature_extraction.text import CountVectorizer, TfidfVectorizer
from sklearn.model_selection import GroupKFold, cross_val_predict
from sklearn.naive_bayes import MultinomialNB

PASSAGE_SENTENCES, TOPICS = 8, 15
speeches = pd.read_json(sys.argv[1], lines=True)
nlp = spacy.load("de_core_news_sm", exclude=["parser", "tagger"])
nlp.enable_pipe("senter")
surnames = {name.split()[-1] for name in speeches.speaker}
rows = []
for speech, doc in zip(speeches.itertuples(), nlp.pipe(speeches.text, batch_size=16, n_process=os.cpu_count())):
    for at, sentence in enumerate(doc.sents):
        words = [token for token in sentence if token.is_alpha]
        rows.append({
            "speaker": speech.speaker, "party": speech.party, "document": speech.document, "passage": at // PASSAGE_SENTENCES,
            "words": len(words), "syllables": len(re.findall("[aeiouyäöü]+", sentence.text.lower())),
            "masked": " ".join("ENT" if token.ent_type_ else token.lower_ for token in words),
            "terms": " ".join(token.lemma_ for token in words if token.pos_ in ("NOUN", "PROPN", "ADJ") and not token.is_stop),
            "named": [entity[-1].text for entity in sentence.ents if entity[-1].text in surnames],
        })
sentences = pd.DataFrame(rows)

style = sentences.groupby("speaker").agg(sentences=("words", "size"), words=("words", "sum"), syllables=("syllables", "sum"))
print((180 - style.words / style.sentences - 58.5 * style.syllables / style.words).describe())
print(Counter(name for named in sentences.named for name in named).most_common(5))

passages = sentences.groupby(["document", "passage", "speaker", "party"], dropna=False)[["terms", "masked"]].agg(" ".join).reset_index()
weigh = TfidfVectorizer(min_df=5, max_df=0.12, sublinear_tf=True)
weights = weigh.fit_transform(passages.terms)
terms = weigh.get_feature_names_out()
for topic in NMF(TOPICS, init="nndsvda", random_state=0).fit(weights).components_:
    print(*terms[np.argsort(-topic)[:8]])
for party, places in passages.groupby("party").indices.items():
    print(party, *terms[np.argsort(-np.asarray(weights[places].mean(0) - weights.mean(0))[0])[:8]])

counts = CountVectorizer(min_df=2).fit_transform(passages.masked)
guessed = cross_val_predict(MultinomialNB(), counts, passages.speaker, groups=passages.document, cv=GroupKFold(4))
print("passages whose speaker is told", np.mean(guessed == passages.speaker))
