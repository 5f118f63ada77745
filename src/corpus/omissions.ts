import type { Source } from "../errors.js";

/** Why words of the input may be in no turn, as the user is told. */
export const REASONS = {
  label: "Speaker labels and timestamps",
  "front matter": "Titles, dates and lists of participants",
  heading: "Headings",
  page: "Page headers, page numbers and web page furniture",
  "editor's note": "Editors' notes and procedure",
  "audience note": "Audience notes and bracketed insertions",
  link: "Links",
  "no speaker": "Text that is given to no speaker",
  retweet: "Retweets and quoted tweets",
  "not English": "Passages that are not in English",
  "other language": "Passages in another language",
  repeat: "Exact repeats",
  "near-duplicate": "Near-duplicate speeches",
  "not selected": "Not selected",
};

export type Reason = keyof typeof REASONS;

export interface Omission {
  reason: Reason;
  text: string;
  source: Source;
  /** What the reason alone does not say, such as the speech that was kept instead. */
  detail?: string;
}
