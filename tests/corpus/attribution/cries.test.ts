import { expect, test } from "vitest";
import { withoutCries } from "../../../src/corpus/attribution/interruptions.js";
import { ENGLISH } from "../../../src/language/languages.js";

const speech = (middle) => `Are you ready? \r\n\r\n ${middle} \r\n\r\n Then let us go.`;

test.each(["No!", "Booo!", "We love you, Ann!", "U.S.A.! U.S.A.!", "Build it! Build it! Build it!", ". No!"])(
  "%s as a paragraph of its own is the crowd's",
  (cry) => {
    expect(withoutCries({ text: speech(cry) }, ENGLISH)).toEqual([
      { text: "Are you ready?" },
      { label: "Audience", text: cry },
      { text: "Then let us go." },
    ]);
  },
);

test.each([
  speech("No! We will not."),
  speech("No."),
  speech("Change is coming!"),
  "No!\n\nNever.",
  "Go.\n\nI love you!",
])("%j stays with the speaker", (text) => expect(withoutCries({ text }, ENGLISH)).toEqual([{ text }]));
