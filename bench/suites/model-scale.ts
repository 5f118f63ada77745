// The default run on four debates, on all of them, and on ten times as much. About half an hour.
import { join } from "node:path";
import { analyze } from "../../dist/index.js";
import { fetchModel, identifyModel } from "../../dist/neural/models/model.js";
import { repeatedDebates } from "../corpora.js";
import { cost, hustings, scratch, show } from "../harness.js";
import { showSpeakers } from "../studies.js";

await fetchModel(await identifyModel("gpt2"));
const debates = repeatedDebates(1);
show("The debates of 1960", cost(hustings("analyze", debates, "--out", "four", "--select", "year=1960")));
showSpeakers("four");
const once = hustings("analyze", debates, "--out", "once");
show("The debates", cost(once));
const tenfold = hustings("analyze", repeatedDebates(10), "--out", "ten-times");
show("Ten times the debates", cost(tenfold), { text: "4 GB", met: tenfold.megabytes < 4096 });
const growth = tenfold.seconds / once.seconds;
show("  takes", `${growth.toFixed(1)} times as long`, { text: "11", met: growth <= 11 });

const began = performance.now();
const seen = new Error("The first figure is in the report.");
const say = (message: string): void => {
  if (message.startsWith("The result so far")) throw seen;
};
const progress = { start: () => ({ advance() {}, end() {} }), say };
await analyze(repeatedDebates(10), { out: join(scratch, "first-figure"), progress }).catch((error) => {
  if (error !== seen) throw error;
});
const first = (performance.now() - began) / 1000;
show("  has a first figure after", `${first.toFixed(1)} s`, { text: "60 s", met: first < 60 });
