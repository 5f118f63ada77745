import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { readCorpus } from "../../src/readers/read-corpus.js";
import { writeConvoKit } from "../../src/study/convokit-export.js";
import { inspect } from "../../src/study/inspect.js";
import { compared, docx, inspected, leftOut, pdf, said, xlsx, zip } from "../support/documents.js";
import { jsonLines, scratch } from "../support/files.js";

const ROWS = [
  ["Zoë Lee", "We will build roads & rail."],
  ["Tom Ray", "I doubt it."],
  ["Zoë Lee", "Wait and see."],
  ["Tom Ray", "I shall."],
];
const EXPECTED = ROWS.map((row) => row.join(": "));
const PLAIN = EXPECTED.join("\n");
const RECORDS = ROWS.map(([speaker, text]) => ({ speaker, text }));
const ESCAPED = ROWS.map(([speaker, text]) => [speaker, text.replace("&", "&amp;")]);
const each = (write, rows = ESCAPED) => rows.map(([speaker, text], at) => write(speaker, text, at)).join("");
const timing = (at, mark = ".") => `00:00:0${at}${mark}000 --> 00:00:0${at + 1}${mark}000`;
const halves = (text) => text.replace(" ", "\0").split("\0");

describe("one exchange in every format", () => {
  test.each([
    ["UTF-8 with a mark", "a.txt", `\ufeff${PLAIN}`],
    ["Windows-1252", "a.TXT", Buffer.from(PLAIN.replaceAll("\n", "\r\n"), "latin1")],
    ["UTF-16", "a.txt", Buffer.from(`\ufeff${PLAIN}`, "utf16le")],
    ["big-endian UTF-16", "a.txt", Buffer.from(`\ufeff${PLAIN}`, "utf16le").swap16()],
    ["a terminal's colours", "a.txt", `\x1b[32m${PLAIN}\x1b[0m\0`],
    ["old Macintosh lines", "a.txt", PLAIN.replaceAll("\n", "\r")],
    [
      "Excel's Unicode text",
      "a.txt",
      Buffer.from(`\ufeffSpeaker\tText\r\n${each((s, t) => `${s}\t${t}\r\n`, ROWS)}`, "utf16le"),
    ],
    [
      "bold Markdown",
      "a.md",
      `# A Debate\n\n${each((s, t) => `**${s}:** ${t.replace("roads", "[roads](https://example.org)")}\n\n`)}`,
    ],
    ["Markdown with the colon outside", "a.md", each((s, t) => `* __${s}__: *${t}*\n`)],
    ["Markdown headings", "a.md", each((s, t) => `### ${s}\n\n> ${t}\n\n`)],
    [
      "a news page",
      "a.html",
      `<html><head><title>News</title><script>a: "b"</script></head><body><nav>Home: here</nav><article><h1>A Debate</h1>${each((s, t) => `<p><b>${s}</b>: ${t}<div class="ad-slot">Buy now.</div>`)}</article><footer>Contact: us</footer></body></html>`,
    ],
    ["a page whose turns look like comments", "a.html", each((s, t) => `<p class="comment">${s}: ${t}</p>`)],
    ["a page of line breaks", "a.htm", each((s, t) => `${s}: ${t}<br>\n`)],
    [
      "a page with a table",
      "a.html",
      `<table><tr><th>Time<th>Speaker<th>Text${each((s, t) => `<tr><td>0:10<td>${s}<td><p>${t}`)}</table>`,
    ],
    ["Word", "a.docx", docx(ESCAPED.map((row) => row.join(": ")))],
    ["Word from Teams", "a.docx", docx(ESCAPED.map(([s, t], at) => `\n${s}   0:0${at}\n${t}`))],
    ...["<w:cr/>", '<w:br w:type="page"/>'].map((mark) => [
      `Word with ${mark} between turns`,
      "a.docx",
      docx([ESCAPED.map((row) => row.join(": ")).join(`</w:t>${mark}<w:t>`)]),
    ]),
    ...["vanish", "strike"].map((style) => [
      `Word with fields, and runs marked ${style}`,
      "a.docx",
      docx(
        ESCAPED.map(
          ([s, t]) =>
            `${s}: </w:t></w:r><w:r><w:rPr><w:${style}/></w:rPr><w:t>no</w:t></w:r><w:fldSimple><w:r><w:t>${t}</w:t></w:r></w:fldSimple><w:r><w:t>`,
        ),
      ),
    ]),
    ["a table in Word", "a.docx", docx([[["Speaker", "Text"], ...ESCAPED]])],
    [
      "Excel",
      "a.xlsx",
      xlsx({ Notes: [["Collected in May"]], Talk: [["Our debate"], [], ["Speaker", "Text"], ...ESCAPED] }),
    ],
    [
      "WebVTT",
      "a.vtt",
      `WEBVTT\n\nNOTE by: us\n\n${each((s, t, at) => `${timing(at)}\n<v.loud ${s}>${halves(t)[0]}\n\n${timing(at)}\n<i>${halves(t)[1]}</i>\n\n`)}`,
    ],
    [
      "Teams",
      "a.vtt",
      `WEBVTT\n\n${each((s, t, at) =>
        halves(t)
          .map((half) => `9f2c/1${at}-0\n${timing(at)}\n<v ${s}>${half}</v>\n\n`)
          .join(""),
      )}`,
    ],
    [
      "Zoom",
      "a.vtt",
      `WEBVTT\r\n\r\n${each((s, t, at) =>
        halves(t)
          .map((half) => `${at}\r\n${timing(at)}\r\n${s}: ${half}\r\n\r\n`)
          .join(""),
      )}`,
    ],
    [
      "SRT",
      "a.srt",
      each(
        (s, t, at) =>
          `${at}\n${timing(at, ",")}\n{\\an8}${s}: ${halves(t)[0]}\n\n${at}\n${timing(at, ",")}\n${halves(t)[1]}\n\n`,
        ROWS,
      ),
    ],
    ["a JSON array", "a.json", JSON.stringify(RECORDS, null, 1)],
    ["JSON Lines called JSON", "a.json", jsonLines(RECORDS)],
    [
      "wrapped JSON",
      "a.json",
      JSON.stringify({
        text: "All of it.",
        segments: RECORDS.map((row) => ({ ...row, words: [row] })),
        words: RECORDS,
      }),
    ],
    [
      "pandas columns",
      "a.json",
      JSON.stringify({ speaker: { ...ROWS.map(([s]) => s) }, text: { ...ROWS.map(([, t]) => t) } }),
    ],
    ["pandas split", "a.json", JSON.stringify({ columns: ["speaker", "text"], index: [0, 1, 2, 3], data: ROWS })],
    [
      "ParlParse",
      "a.xml",
      `<publicwhip><major-heading>Roads</major-heading>${each((s, t) => `<speech speakername="${s.replace("ë", "&euml;")}"><p>${t}</p><p class="italic">rose&mdash;</p></speech>`)}</publicwhip>`,
    ],
    [
      "ParlaMint",
      "a.xml",
      `<TEI><text>${each((s, t) => `<u who="#${s.replace(" ", "")}"><seg>${t}<vocal><desc>Laughter</desc></vocal></seg></u>`)}</text></TEI>`,
    ],
  ])("%s", async (_, name, content) => {
    expect(said(await inspected(name, content))).toEqual(EXPECTED);
  });
});

test("a PDF loses its running headers, and a sentence runs on across pages", async () => {
  const pages = [
    ["Hearing on Roads, 3 May 2019", "CHAIR LEE. We will build roads in every town and", "1"],
    ["Hearing on Roads, 3 May 2019", "county. I said so on", "CBS. It is true.", "MR. RAY. I doubt it.", "2"],
    ["Hearing on Roads, 3 May 2019", "CHAIR LEE. Wait and see.", "MR. RAY. I shall.", "3"],
  ];
  const read = await inspected("a.pdf", pdf(pages));
  expect(read.corpus.turns[0]).toMatchObject({
    date: "2019-05-03",
    text: "We will build roads in every town and county. I said so on CBS. It is true.",
  });
  expect(read.corpus.turns[2].source.place).toBe("page 3");
  expect(leftOut(read)).toEqual({ label: 8, page: 21 });
});

test("Excel's dates are read, and each sheet is a document", async () => {
  const sheet = (text) => [
    ["speaker", "date", "text"],
    ["Ann", { day: 42663 }, text],
    ["Tom", { day: 42663 }, "No."],
  ];
  const { summary } = await inspected("a.xlsx", xlsx({ First: sheet("Yes."), Second: sheet("Perhaps.") }));
  expect(summary.documents.map(({ document }) => document)).toEqual(["2016-10-20 First", "2016-10-20 Second"]);
});

test("nested JSON gives each turn its debate's fields", async () => {
  const debates = ["2019-05-03", "2019-05-04"].map((date) => ({ date, title: "Roads", turns: RECORDS }));
  const { summary } = await inspected("a.json", JSON.stringify({ debates }));
  expect(summary.documents).toMatchObject([
    { date: "2019-05-03", turns: 4 },
    { date: "2019-05-04", turns: 4 },
  ]);
});

test("rolling captions are read once, under a stated speaker", async () => {
  const lines = ["we will", "build roads", "and rail", "this year"];
  const cues = lines.map(
    (line, at) => `${timing(at)}\n${lines[at - 1] ?? " "}\n${line.replace(" ", "<00:00:01.000><c> ")}</c>\n\n`,
  );
  expect(said(await inspected("Lee.vtt", `WEBVTT\n\n${cues.join("")}`, { namePattern: "{speaker}" }))).toEqual([
    `Lee: ${lines.join(" ")}`,
  ]);
});

test("ParlaMint's list of people gives names and parties, and the chair is context", async () => {
  const person = `<person xml:id="L1"><persName><surname>Lee</surname><forename>Ann</forename></persName><affiliation ref="#party.CON" to="2015"/><affiliation ref="#party.LAB" from="2016"/></person>`;
  const folder = scratch({
    "ParlaMint-GB-listPerson.xml": `<listPerson>${person}</listPerson>`,
    "2019/ParlaMint-GB_2019-05-03.xml": `<TEI><setting><date when="2019-05-03"/></setting><text><u who="#TomRay" ana="#chair"><seg>Order.</seg></u><u who="#L1"><seg><w join="right">Yes</w>\n<pc>,</pc>\n<w>sir</w></seg></u></text></TEI>`,
  });
  const { turns, files } = await readCorpus(folder);
  expect(turns).toMatchObject([
    { speaker: "Tom Ray", compared: false },
    { speaker: "Ann Lee", party: "LAB", date: "2019-05-03", text: "Yes, sir" },
  ]);
  expect(files).toHaveLength(2);
});

test("--columns names a table's columns", async () => {
  const csv = "who,said,name,role\nAnn,Hello.,x,minister";
  await expect(inspected("a.csv", csv)).rejects.toThrow("--columns");
  const { corpus } = await inspected("a.csv", csv, { columns: "speaker=Who, text=said, role=none" });
  expect(corpus.turns).toMatchObject([{ speaker: "Ann", text: "Hello.", columns: { name: "x", role: "minister" } }]);
  await expect(inspected("a.csv", "speaker,text\nAnn,Hi.", { columns: "date=wen" })).rejects.toThrow(
    '"wen", which no table has',
  );
});

describe("ConvoKit", () => {
  test("a corpus is read with its speakers' and conversations' metadata", async () => {
    const folder = scratch({
      "c/utterances.jsonl": jsonLines(
        ROWS.map(([, text], at) => ({
          id: at,
          user: `u${at % 2}`,
          root: "0",
          timestamp: 1556884800 + at,
          text,
          meta: { parsed: [[1]], stance: "for" },
        })),
      ),
      "c/users.json": JSON.stringify({
        u0: { name: "Zoë Lee", party: "Green" },
        u1: { meta: { name: "Tom Ray", party: "Labour" }, vectors: [] },
      }),
      "c/conversations.json": JSON.stringify({ 0: { title: "Roads" } }),
      "c/index.json": "{}",
    });
    const read = await inspect(folder);
    expect(said(read)).toEqual(EXPECTED);
    expect(read.corpus.turns[0]).toMatchObject({ document: "0", date: "2019-05-03", title: "Roads", party: "Green" });
    expect(read.corpus.turns[0].columns).toEqual({ stance: "for" });
  });

  test("what is written is read back the same, and nothing is overwritten", async () => {
    const { corpus } = await inspected("2019-05-03.txt", `Roads and Rail Tonight\nMODERATOR: Welcome.\n${PLAIN}`);
    const folder = join(scratch(), "out");
    writeConvoKit(corpus, folder);
    const facts = ({ turns }) =>
      turns.map(({ document, date, title, speaker, text, compared }) => [
        document,
        date,
        title,
        speaker,
        text,
        compared,
      ]);
    expect(facts(await readCorpus(folder))).toEqual(facts(corpus));
    expect(readFileSync(join(folder, "speakers.json"), "utf8")).toContain("Zo\\u00eb");
    expect(() => writeConvoKit(corpus, folder)).toThrow("new or empty");
  });
});

describe("bad files", () => {
  const GERMAN = "Wir werden die Straßen bauen, und das ist nicht zu viel verlangt von der Regierung. ".repeat(5);
  const cut = (content) => Buffer.from(content).subarray(0, -25);
  const bomb = zip({ "word/document.xml": " ".repeat(51e6) });

  test.each([
    ["a.pdf", pdf([[], []]), /a scan.*OCR/],
    ["a.pdf", cut(pdf([["LEE: Hello."]])), /cut short.*again/],
    ["a.pdf", PLAIN, /is not a PDF/],
    ["a.docx", cut(docx(["LEE: Hello."])), /cut short or damaged.*again/],
    ["a.xlsx", cut(xlsx({ A: [["speaker"]] })), /cut short or damaged/],
    ["a.xlsx", xlsx({ A: [["who", "said"]] }), /no sheet has a header.*--columns/],
    ["a.xlsx", xlsx({ A: [["speaker", "text"], [], ["", "Hello."]] }), /a.xlsx, row 3: has text and no speaker/],
    ["a.docx", Buffer.from("d0cf11e0a1b11ae1", "hex"), /password/],
    ["a.xlsx", zip({ "xl/worksheets/a.xml": '<c r="XFD1048576"><v>1</v></c>' }), /20 million cells/],
    ["a.docx", bomb, /unpacks to more than 50 MB/],
    ["a.vtt", `WEBVTT\n\n${timing(0)}\nhello there\n`, /do not say who is speaking.*--name-pattern/],
    ["a.srt", `1\n${timing(0)}\nLEE: Hello.\n\n2\n00:00:02,000 --`, /a.srt:6: .*cut short/],
    ["a.xml", '<publicwhip><speech speakername="Lee"><p>Hel', /cut short/],
    ["a.xml", "<rss></rss>", /is not the XML of ParlParse/],
    ["a.html", "<html><body><p>LEE: Hel", /cut short/],
    ["a.html", "<div>".repeat(600), /nested more than 500/],
    ["a.json", "[".repeat(600) + "]".repeat(600), /nested more than 500/],
    ["a.json", cut(JSON.stringify(RECORDS)), /not valid JSON.*cut short/],
    ["a.json", '[{"speaker":"A","text":"a"},{"text":"b"}]', /a.json, record 2: has text and no speaker/],
    ["a.txt", "", /is empty/],
    ["a.txt", Buffer.from(PLAIN, "utf16le"), /without a byte-order mark/],
    ["a.doc", "x", /Save it as .docx/],
  ])("fault %# in %s is named", async (name, content, message) => {
    await expect(readCorpus(join(scratch({ [name]: content }), name))).rejects.toThrow(message);
  });

  test("all are listed at once, or skipped on request", async () => {
    const folder = scratch({ "good.txt": PLAIN, "empty.txt": "\n", "old.doc": "x", "logo.png": "x" });
    await expect(readCorpus(folder)).rejects.toThrow(
      /empty.txt: holds no text.\n.*old.doc: .*\n2 of 3 files .*--skip-bad-files/,
    );
    const { turns, notes } = await readCorpus(folder, { skipBadFiles: true });
    expect(turns).toHaveLength(4);
    expect(notes).toContain("Skipped empty.txt: holds no text.");
  });

  test("a foreign passage is left out", async () => {
    const read = await inspected(
      "a.txt",
      `${PLAIN}\nZoë Lee: ${"We will see to that. ".repeat(40)}\nJan Roth: ${GERMAN}`,
    );
    expect([compared(read), leftOut(read)["not English"]]).toEqual([["Zoë Lee", "Tom Ray"], 75]);
  });
});

test.each([
  ["a.csv", "speaker,name,text,speech\n,Ann,,Hello.\nNA,Tom,,Why?"],
  ["a.csv", "speaker,text,full_text\nAnn,Hello.,\nTom,,Why?"],
  ["a.csv", 'speaker,text\nAnn,"""@jo: A ""fine"" speech"" Hello."\nTom,Why?'],
  ["a.json", '{"name": "Debate", "remarks": "Checked.", "dialog": [{"Ann": "Hello."}, {"Tom": "Why?"}]}'],
  [
    "a.json",
    '[{"start":0,"end":1,"speaker":"Ann","text":"Hello."},{"start":1,"end":2,"text":"Um."},{"start":2,"end":3,"speaker":"Tom","text":"Why?"}]',
  ],
  ["a.vtt", "WEBVTT\n\n00:01.0 --> 00:02.0\n<v Ann>Hello.\n\n00:03.0\u00a0--> 00:04.0\n<v\u00a0Tom>Why?"],
  ["a.txt", "<div><p>Ann: Hello.</p><p>Tom: Why?</p></div>"],
  ["a.vtt", "WEBVTT\n\n00:01.0 --> 00:02.0\n<v Ann>Hello.\n\nNOTE cut at\n00:02.5\n\n00:03.0 --> 00:04.0\n<v Tom>Why?"],
])("%s holds two turns in %j", async (name, content) => {
  expect(said(await inspected(name, content))).toEqual(["Ann: Hello.", "Tom: Why?"]);
});

test("a comment on a quoted post may hold quotation marks of its own", async () => {
  const read = await inspected("a.csv", 'speaker,text\nAnn,"""@jo: Great"" He calls this ""reform"""');
  expect(said(read)).toEqual(['Ann: He calls this "reform"']);
});

test("names with the surname first are turned round, and stay apart", async () => {
  const cues = ["Marsh, Ada (Council)", "Marsh, Tom (Council)", "Van Dyke, Ben"].map(
    (name, at) => `00:0${at}.0 --> 00:0${at}.9\n<v ${name}>Item ${at}.`,
  );
  const read = await inspected("a.vtt", `WEBVTT\n\n${cues.join("\n\n")}`);
  expect(said(read)).toEqual(["Ada Marsh: Item 0.", "Tom Marsh: Item 1.", "Ben Van Dyke: Item 2."]);
});

test("two-digit years that could be in either century are refused", async () => {
  const csv = "speaker,date,text\nAnn,3/14/21,One.\nAnn,1/20/25,Two.\nAnn,1/20/41,Three.";
  await expect(inspected("a.csv", csv)).rejects.toThrow('a.csv:3: "1/20/25" could be in 1925 or 2025');
});

test("a review sheet that was saved as a workbook is no transcript", async () => {
  const sheet = xlsx({
    Review: [
      ["id", "decision", "speaker", "text", "before"],
      ["1", "yes", "Ann", "Hello.", "Why?"],
    ],
  });
  const { turns, notes } = await readCorpus(
    scratch({ "review.xlsx": sheet, "a.csv": "speaker,text\nAnn,Hello there." }),
  );
  expect(turns).toHaveLength(1);
  expect(notes.join()).toContain("own tables, saved from a spreadsheet: review.xlsx");
});
