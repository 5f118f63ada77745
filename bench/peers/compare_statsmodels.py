"""Usage: compare_statsmodels.py TABLE CLUSTERS A [B]

Regresses each measure of speaker-documents.csv on the side, or with one side on time, with cluster-robust errors.
The sides are pandas queries.
"""
import json
import sys

import pandas as pd
import statsmodels.api as sm

table, clusters, *queries = sys.argv[1:]
rows = pd.read_csv(table, dtype={"date": str})
rows["year"] = rows.date.str[:4].astype(int)
rows = pd.concat([rows.query(query).assign(x=float(side == 0)) for side, query in enumerate(queries)])
if len(queries) == 1:
    rows["x"] = (pd.to_datetime(rows.date) - pd.Timestamp(0)).dt.days / 365.25

results = {}
for measure in rows.dropna(axis=1, how="all").filter(regex=r"^(words_per_sentence|mention_rate|divisive_rate|topic_\d+|dictionary_.*)$"):
    weight = f"{measure}_of" if f"{measure}_of" in rows else "words"
    own = rows.dropna(subset=[measure])
    model = sm.WLS(own[measure], sm.add_constant(own.x), weights=own[weight])
    fit = model.fit(cov_type="cluster", cov_kwds={"groups": pd.factorize(own[clusters])[0]}, use_t=True)
    low, high = fit.conf_int().loc["x"]
    results[measure] = {"difference": fit.params["x"], "low": low, "high": high}
print(json.dumps(results))
