import { isNameLike } from "../../corpus/labels.js";
import { isChair, isTitleWord, nameKey, parseName } from "../../corpus/names.js";
import { partyKey } from "../../corpus/parties.js";
import { groupBy } from "../../stats/arrays.js";
import { namePart } from "./cues.js";
import { participantFor, type Participant } from "./header.js";

/** What a label says of its speaker. */
export interface Speaking {
  speaker: string;
  party?: string;
  role?: "moderator";
}

const PARTIES = new Map(
  Object.entries({
    d: "Democratic",
    r: "Republican",
    i: "Independent",
    ind: "Independent",
    con: "Conservative",
    lab: "Labour",
    ld: "Liberal Democrat",
    snp: "SNP",
    dup: "DUP",
    pc: "Plaid Cymru",
    green: "Green",
    ndp: "NDP",
    cpc: "Conservative",
    lib: "Liberal",
    bq: "Bloc Québécois",
  }),
);
const PARTY_MARK = /[(,] ?([DRI](?=-|\)|, )|Ind|Con|Lab|LD|SNP|DUP|PC|Green|NDP|CPC|Lib|BQ)(?:[-/,][^()]{1,20})?\.?\)/;
/** A bracket may also hold a constituency or a newspaper, so only these names in full are taken for parties. */
const PARTY_NAME = new RegExp(
  String.raw`(?<=[(,] ?)(?:${[...new Set(PARTIES.values())].join("|")}|Democrat|Libertarian|Labor|Scottish National|` +
    String.raw`Democratic Unionist|Reform UK|UKIP|SDLP|Sinn F[eé]in|Fianna F[aá]il|Fine Gael|New Democratic)(?=s?(?: Party)?(?:\)|, |/Co-op))`,
  "i",
);

function partyIn(label: string): string | undefined {
  const written = PARTY_NAME.exec(label.slice(label.search(/\(|$/)))?.[0];
  const usual = [...PARTIES.values()].find((party) => partyKey(party) === partyKey(written ?? ""));
  return PARTIES.get(PARTY_MARK.exec(label)?.[1].toLowerCase() ?? "") ?? usual ?? written;
}

const MODERATES =
  /\b(?:moderator|host|anchor|correspondent|reporter|journalist|columnist|presenter|interviewer|panell?ist)\b/i;

/** "The Prime Minister (Boris Johnson)" names the holder of an office, whom later labels give by the office alone. */
function holderIn(label: string): string | undefined {
  const [, office, holder] = /^(The [^()]+) \(([^(),]+)\)$/.exec(label) ?? [];
  return holder && !isChair(office) && isNameLike(holder) && parseName(holder).parts.length > 1 ? holder : undefined;
}

/** "Obama, Barack" is one name, and "OBAMA, CANDIDATE" a name and its description. */
const isInverted = (label: string): boolean => {
  const given = /^[^\s,]+, (\p{Lu}\p{Ll}+)(?: \p{Lu}\.?)?$/u.exec(label)?.[1];
  return given !== undefined && !isTitleWord(given.toLowerCase()) && !MODERATES.test(given);
};

/** Parts each of a document's labels into a name and what it says besides. */
export function readLabels(labels: Iterable<string>, participants: Participant[]): Map<string, Speaking> {
  const all = [...new Set(labels)];
  const holders = groupBy(all.filter(holderIn), (label) => nameKey(namePart(label)));
  const read = all.map((label): [string, Speaking] => {
    const name = isInverted(label) ? label : namePart(label);
    const held = holders.get(nameKey(name));
    const listed = participantFor(name, participants);
    const speaker = holderIn(label) ?? (held?.length === 1 ? holderIn(held[0])! : (listed?.name ?? name));
    const party = partyIn(label);
    const moderates = listed?.isModerator || MODERATES.test(label.slice(name.length)) || /^moderator ./i.test(name);
    return [
      label,
      { speaker: speaker.replace(/^moderator (?=\D)/i, ""), party, role: moderates ? "moderator" : undefined },
    ];
  });

  // A party is printed on a member's first label only. Two parties under one name are two members.
  for (const same of groupBy(read, ([, { speaker }]) => nameKey(speaker)).values()) {
    const parties = new Set(same.flatMap(([, { party }]) => party ?? []));
    for (const [label, speaking] of same) {
      if (parties.size > 1) speaking.speaker = label;
      else [speaking.party] = parties;
    }
  }
  return new Map(read);
}
