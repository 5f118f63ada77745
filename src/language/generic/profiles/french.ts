import { namePattern, type Profile } from "../profile.js";

const PARTICLES = "de du des d' d’ le la";
const MEMBER = String.raw`(?:M\.|Mme\.?)`;
const NAME = `(?<name>${namePattern(PARTICLES)})`;

export const FRENCH: Profile = {
  contentWords: "état force valeur",
  stopWords: "mesdames messieurs collègues collègue faut faire veux",
  courtesies: `merci remercie remercions remercier remerciements gratitude salue saluer félicite féliciter félicitations
    bienvenue bonjour bonsoir`,
  salutations: "mesdames messieurs mes cher chère chers chères collègue collègues députés amis compatriotes",
  abbreviations: "mm mme mmes mlle dr pr me mgr st ste art al cf av bd no",
  elision: /^(?:[cdjlmnst]|qu|jusqu|lorsqu|puisqu|quoiqu)'(?=\p{L})/iu,
  spacesQuotes: true,
  fillers: "euh heu hum",
  readingEase: {
    name: "Kandel-Moles",
    base: 207,
    sentenceWeight: 1.015,
    wordWeight: 73.6,
  },
  // A final e is silent, and an é before a vowel is a syllable of its own.
  syllable:
    /(?!(?:(?<=[^aeiouy]|[qg]u)|(?<=[qg])u)es?$)(?:[aeiouyàâèêîôûùœæ]*é(?:es?$)?|[ëïü]?[aeiouyàâèêîôûùœæ]+|[ëïü])/g,
  parties: [
    "RN, Rassemblement national, Front national",
    "LFI, FI, France insoumise, insoumis",
    "LR, Les Républicains",
    "SOC, PS, Parti socialiste, socialistes",
    "LaREM, LREM, République en marche",
  ],
  titles: {
    he: "m monsieur",
    she: "mme madame mlle",
    neutral: "dr docteur professeur député députée",
    offices: `président présidente vice premier première ministre sénateur sénatrice secrétaire rapporteur rapporteure
      maire`,
    particles: PARTICLES,
  },
  record: {
    labels: [
      String.raw`${MEMBER} (?<chair>l[ea] [Pp]résidente?)(?: \(${NAME}\))?`,
      String.raw`${MEMBER} l[ea] (?<office>(?:[Pp]remi(?:er|ère) ministre|ministre|secrétaire|garde|rapporteur|présidente? d)[^.:!?]{0,100})`,
      String.raw`${MEMBER} ${NAME}(?: \((?<party>[^()]{1,30})\))?(?:, (?<office>(?:[Pp]remi(?:er|ère)|ministre|secrétaire|garde|rapporteur|(?:vice-)?président|haut)[^.:!?]{0,160}))?`,
    ],
    labelEnd: String.raw`(?:\.(?: ?[-–—])?(?= \S)| ?:)`,
    chair: /^(?:(?:m|mme|monsieur|madame) )?l[ea] presidente?$/,
    crowd: /^(?:public|plusieurs deputes|des voix)\b/,
    moderators: "modérateur modératrice animateur animatrice présentateur présentatrice journaliste interprète",
    question: "q question",
    answer: "r réponse",
    presiding:
      /\b(?:[Ll]a parole est (?:à|au)|[Ll]a séance est (?:ouverte|levée|suspendue|reprise)|[Jj]e mets aux voix|[Vv]euillez conclure|ordre du jour appelle)/,
    note: /^(?:[\p{L}"!]+ ){0,5}(?:applaudissements?|applaudit|applaudissent|rires|sourires|exclamations|protestations|murmures|huées|brouhaha|mouvements?|interruptions?|inaudible)(?!\p{L})|^(?:M\.|Mmes?|MM\.) .* se lèven?t?|^La séance|^(?:L'|Les? )(?:amendement|article|sous-amendement).* adoptés?|^".*" sur (?:les|plusieurs|quelques) bancs/iu,
    crosstalk: "brouhaha|parlent (?:tous )?en même temps|voix superposées",
    proseOpeners: `et mais donc non oui je nous premièrement deuxièmement troisièmement enfin exemple résultat note mesdames
      messieurs mes chers chères français françaises date lieu sujet titre source`,
    smallWords: "le la les de du des et à au aux en sur pour président présidente ministre",
    and: "et",
    page: "page",
    fileNameWords: "discours allocution déclaration vœux voeux séance compte rendu débat entretien",
    fields: { speaker: "orateur oratrice intervenant", date: "date", title: "titre", party: "parti", place: "lieu" },
  },
  calendar: {
    months: `janvier|janv février|fevrier|févr|fév mars avril|avr mai juin juillet|juil août|aout septembre|sept
      octobre|oct novembre|nov décembre|decembre|déc`,
    weekdays: "lundi mardi mercredi jeudi vendredi samedi dimanche",
    joiners: "le",
    ordinals: "er",
  },
};
