import type { Profile } from "../profile.js";

export const RUSSIAN: Profile = {
  contentWords: `вода война голос город деньги дорога женщина жизнь земля люди мать мира москва народ отец правда работа
    работать ребенок россия русский сила советский страна человек`,
  stopWords: "уважаемые уважаемый уважаемая коллеги",
  abbreviations: "гг им млн млрд тыс руб ст см ул проф",
  readingEase: { name: "Oborneva", base: 206.835, sentenceWeight: 1.3, wordWeight: 60.1 },
  syllable: /[аеёиоуыэюя]/g,
  titles: {
    he: "господин",
    she: "госпожа",
    neutral: "депутат",
    offices: "президент министр председатель",
    particles: "",
  },
};
