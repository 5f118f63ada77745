// Large corpora, made from the real ones. Their sentences are new, so neither de-duplication nor a cache can shrink them.
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { groupBy, range } from "../src/stats/arrays.js";
import { seededRandom, type Random } from "../src/stats/random.js";
import { data, scratch } from "./harness.js";

interface Row {
  document: string;
  date: string;
  speaker: string;
  party: string;
  text: string;
}

export const rowsOf = (file: string): Row[] =>
  String(gunzipSync(readFileSync(data(file))))
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));

/** The path of a corpus in the scratch folder, which is made if it is not there. */
function kept(name: string, make: () => Row[]): string {
  const file = join(scratch, `${name}.jsonl`);
  if (!existsSync(file))
    writeFileSync(
      file,
      make().reduce((lines, row) => `${lines}${JSON.stringify(row)}\n`, ""),
    );
  return file;
}

const SYLLABLES = "ba del fen gor hal kin lo mar nes or pel quin ras sto tur ven wick yar zel cro".split(" ");

/** A different made-up word for each number. */
export const coined = (number: number): string =>
  SYLLABLES[number % SYLLABLES.length] +
  (number < SYLLABLES.length ? "" : coined(Math.floor(number / SYLLABLES.length) - 1));

const CHANCE = { jump: 0.5, stayNear: 0.6, coin: 0.02 };
/** The share of the source around a place that counts as near it. */
const NEAR = 0.01;

/**
 * Writes new text by reading on through `source`, and often jumping to another use of the word just read. Most jumps
 * land near `home`, a place from 0 to 1, which gives a text its subject. Coined words keep the vocabulary growing.
 */
function writer(source: readonly Row[], random: Random): (length: number, home: number) => string {
  const words = source.flatMap(({ text }) => text.replace(/\[.*?\]|\(.*?\)/g, " ").match(/\S+/g) ?? []);
  const uses = groupBy(words.keys(), (at) => words[at]);
  const endsSentence = (at: number): boolean => /[.?!]$/.test(words[at]);
  const landing = (count: number, home: number): number =>
    Math.floor(count * (random() < CHANCE.stayNear ? (home + NEAR * random()) % 1 : random()));
  return (length, home) => {
    let at = landing(words.length, home);
    while (at > 0 && !endsSentence(at - 1)) at--;
    const written: string[] = [];
    for (; ; at = (at + 1) % words.length) {
      const isCoined = /^[a-z]{6,}$/.test(words[at]) && random() < CHANCE.coin;
      written.push(isCoined ? coined(Math.floor(400 * 2500 ** random())) : words[at]);
      if (written.length >= (endsSentence(at) ? length - 10 : length + 50)) return written.join(" ");
      const others = uses.get(words[at])!;
      if (random() < CHANCE.jump) at = others[landing(others.length, home)];
    }
  };
}

export const DEBATES = "debates/turns.jsonl.gz";
const CAMPAIGNS = "campaign/campaign-2008-2020.jsonl.gz";

/** The debates, then the same occasions again and again, with each turn written anew from its speaker's own words. */
export const repeatedDebates = (times: number): string =>
  kept(`debates-${times}-times`, () => {
    const turns = rowsOf(DEBATES);
    const random = seededRandom(1);
    const rewritten = [...groupBy(turns, ({ speaker }) => speaker).values()].map((own) => {
      const write = writer(own, random);
      return own.map((turn, at) => [turn, () => write(turn.text.split(" ").length, at / own.length)] as const);
    });
    const anew = new Map(rewritten.flat());
    const copy = (turn: Row, number: number): Row => ({
      ...turn,
      document: `${turn.document} take ${number + 2}`,
      text: /\w/.test(turn.text.replace(/\[.*?\]|\(.*?\)/g, "")) ? anew.get(turn)!() : turn.text,
    });
    return [...turns, ...range(times - 1).flatMap((number) => turns.map((turn) => copy(turn, number)))];
  });

const PARTIES = ["Labour", "Conservative", "Labour", "Conservative", "Green", "Liberal", "National", "Reform"];
const SPEECHES_PER_SITTING = 30;
const MAX_SPEECH_LENGTH = 500;

function memberOf(member: number): Pick<Row, "speaker" | "party"> {
  const name = (number: number): string => coined(number).replace(/^./, (first) => first.toUpperCase());
  const speaker = `${name(20 + ((7 * member) % 400))} ${name(420 + 37 * member)}`;
  return { speaker, party: PARTIES[member % PARTIES.length] };
}

const dateOf = (day: number): string => new Date(Date.UTC(2015, 0, 1 + day)).toISOString().slice(0, 10);

/** Daily sittings of an invented parliament, each on one subject. Some members speak many times as often as others. */
export const parliament = (words: number, members: number): string =>
  kept(`parliament-${words}-${members}`, () => {
    const random = seededRandom(2);
    const write = writer(rowsOf(CAMPAIGNS), random);
    const rows: Row[] = [];
    for (let written = 0, subject = 0; written < words;) {
      const day = Math.floor(rows.length / SPEECHES_PER_SITTING);
      const turn = rows.length % SPEECHES_PER_SITTING;
      if (turn === 0) subject = random();
      const member = Math.floor(members * random() ** 1.5);
      const date = dateOf(2 * day);
      const text = write(20 + MAX_SPEECH_LENGTH * random(), random() < 0.7 ? subject : member / members);
      rows.push({ document: `sitting-${date}`, date, ...memberOf(member), text });
      written += text.split(" ").length;
    }
    return rows;
  });

const POSTS_PER_DAY = 200;
const POST_WORDS = 20;

/** Short posts by such members. Each is a document and a passage, which is the most that a corpus can have of both. */
export const posts = (count: number, members: number): string =>
  kept(`posts-${count}-${members}`, () => {
    const random = seededRandom(3);
    const write = writer(rowsOf(CAMPAIGNS), random);
    return range(count).map((post) => {
      const member = Math.floor(members * random() ** 1.5);
      const date = dateOf(Math.floor(post / POSTS_PER_DAY));
      return { document: `post-${post}`, date, ...memberOf(member), text: write(POST_WORDS, member / members) };
    });
  });
