// Every measure on the Bundestag, beside spaCy and scikit-learn. PYTHON needs spaCy's de_core_news_sm.
import { cost, data, hustings, peer, show, type Timing } from "../harness.js";
import { CORPORA } from "../sentence-ends.js";

const BUNDESTAG = data(CORPORA.de);

const study = (name: string, ...flags: string[]): Timing =>
  hustings("analyze", BUNDESTAG, "--setting", "legislature", "--out", `${name}-${process.pid}`, ...flags);

const ours = study("bundestag");
show("Bundestag: every measure, with the report", cost(ours), { text: "15 s", met: ours.seconds < 15 });
show("  with the topics fitted once, as the peer fits them", cost(study("one-fit", "--refits", "0")));
const theirs = peer("german_spacy.py", BUNDESTAG);
const ratio = theirs.seconds / ours.seconds;
show("  spaCy and scikit-learn", `${cost(theirs)}, ${ratio.toFixed(1)} times as long`, { text: "5", met: ratio >= 5 });
