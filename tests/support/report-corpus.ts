import { seededRandom } from "../../src/stats/random.js";
import { inventedText } from "./invented-speech.js";
import { speechOn } from "./speeches.js";

export const ODD_NAME = '=SUM(A1) <script>alert("x")</script> a/b & Co';
export const ODD_TITLE = '</title><img src=x onerror="alert(1)"> ../up';
export const ODD_SENTENCE = 'Then "zebras" wrote </script><i>this</i> for José.';

const PARTIES = { "Ada Moss": "Democratic", "Bo Reed": "Republican", "Cy Quill": "Republican", [ODD_NAME]: "Green" };
const SUBJECTS = ["money", "war", "school", "health"];

/**
 * Eight debates over two years, among four invented speakers. Moss calls Reed stupid twice in each debate of 2001 and
 * once in each of 2002, and only Quill has words of her own.
 */
export function reportCorpus() {
  const random = seededRandom(3);
  return Array.from({ length: 8 }, (_, at) => {
    const debate = {
      document: `debate-${at + 1}`,
      date: `${at < 4 ? 2001 : 2002}-0${1 + (at % 4)}-15`,
      title: ODD_TITLE,
    };
    const insult = "Bo Reed has a stupid plan. ".repeat(at < 4 ? 2 : 1);
    const turns = Object.entries(PARTIES).flatMap(([speaker, party], seat) => {
      const habit = speaker === "Cy Quill" ? ["puzzle", "buzz", "jazz", "quiz"] : [];
      const own = [insult, "Ada Moss is wrong. ", "Ada Moss is slow. ", at === 0 ? `${ODD_SENTENCE} ` : ""][seat];
      const topical = speechOn([SUBJECTS[(at + seat) % 4], SUBJECTS[(at + 2 * seat + 1) % 4]], 10 * at + seat, 12);
      return [own + inventedText(random, 30, habit), topical].map((text) => ({
        speaker,
        party,
        role: "candidate",
        text,
      }));
    });
    const question = { speaker: "Moderator", role: "moderator", text: "What about the zebras?" };
    const order = [0, 2, 4, 6, 1, 3, 5, 7].map((turn) => turns[turn]);
    return [question, ...order].map((turn) => ({ ...debate, ...turn }));
  }).flat();
}

export const MEMBERS = ["Al", "Bea", "Cal", "Di", "Ed", "Flo", "Gil"].flatMap((first) =>
  ["Oak", "Pine", "Ash", "Elm"].map((last) => `${first} ${last}`),
);

/**
 * Three sittings of 28 invented members and a chair. Every fourth member has no party, and only the first three say
 * enough to be scored. Ada Moss of the debates is one of those.
 */
export function parliamentCorpus() {
  const random = seededRandom(5);
  return ["2003-02-04", "2003-02-05", "2004-06-01"].flatMap((date, day) =>
    ["Ada Moss", ...MEMBERS.slice(1)].flatMap((speaker, seat) => {
      if (seat > 2 && seat % 3 !== day) return [];
      const party = ["Democratic", "Labour", "Conservative", undefined][seat % 4];
      const text = `The naïve middle-class plan fails. ${inventedText(random, seat > 2 ? 3 : 90, [])}`;
      const call = { speaker: "Mr. Speaker", text: "Order in the middle class." };
      return [call, { speaker, party, text }].map((turn) => ({ document: date, date, ...turn }));
    }),
  );
}
