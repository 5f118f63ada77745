"""Turns, words and broken-off turns by speaker, from a file of turns. Usage: turn_taking.py TURNS.jsonl.gz OUT.csv"""
import sys

import pandas as pd

rows = pd.read_json(sys.argv[1], lines=True)
rows["words"] = rows.text.str.count(r"\w+(?:['’.,-]\w+)*")
opens = (rows.speaker != rows.speaker.shift()) | (rows.document != rows.document.shift())
turns = rows.groupby(opens.cumsum()).agg(
    document=("document", "first"), speaker=("speaker", "first"), words=("words", "sum"), ending=("text", "last")
)
turns["broken_off"] = turns.ending.str.contains(r"(?:[-–—…]|\. ?\. ?\.)\s*$")
turns["everyone"] = turns.groupby("document").words.transform("sum")
speakers = turns.groupby("speaker").agg(turns=("words", "size"), words=("words", "sum"), broken_off=("broken_off", "sum"))
speakers["floor_share"] = speakers.words / turns.drop_duplicates(["speaker", "document"]).groupby("speaker").everyone.sum()
speakers.to_csv(sys.argv[2])
