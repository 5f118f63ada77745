import { namePattern, type Profile } from "../profile.js";

const PARTICLES = "van de der den het ten ter te 't el";
const NAME = `(?<name>${namePattern(PARTICLES)})`;

export const DUTCH: Profile = {
  stopWords: "dames heren collega's dank gaat gaan graag natuurlijk zeggen",
  courtesies: "dank danken bedankt bedanken dankbaar feliciteer feliciteren gefeliciteerd felicitaties welkom",
  salutations: "geachte beste dames heren collega's leden goedemorgen goedemiddag goedenavond",
  abbreviations: "dhr mevr mw mr dr drs prof ir ing art nr blz bijv bv ca resp zgn jl st",
  fillers: "eh ehm uh uhm",
  readingEase: {
    name: "Flesch-Douma",
    base: 206.84,
    sentenceWeight: 0.93,
    wordWeight: 77,
  },
  // A diaeresis starts a syllable.
  syllable: /[äëïöü][aeiou]*|(?:aa|oo|oe)i|[ei]eu|aa|ee|oo|uu|[aeo]u|[aeou]i|[io]e|[aeiouyáéèêíóú]/g,
  parties: [
    "PvdA, Partij van de Arbeid",
    "PvdD, Partij voor de Dieren",
    "GL, GroenLinks",
    "CU, ChristenUnie",
    "FvD, Forum voor Democratie",
    "PVV, Partij voor de Vrijheid",
  ],
  titles: {
    he: "heer meneer mijnheer dhr",
    she: "mevrouw mevr mw",
    neutral: "dr drs prof",
    offices: "voorzitter ondervoorzitter minister president premier staatssecretaris burgemeester wethouder",
    spoken: "collega koning koningin",
    particles: PARTICLES,
  },
  record: {
    labels: [
      String.raw`De (?<chair>[Vv]oorzitter)(?: \(${NAME}\))?`,
      String.raw`(?:(?:De heer|Mevrouw|Het lid|Kamerlid) )?${NAME} \((?<party>[^()]{0,20}\p{Lu}[^()]{0,20}[\p{Lu}\d][^()]{0,20}|Volt|Groen|Vooruit|cd&v|sp\.a)\)`,
      `(?<office>Minister(?:-president)?|Eerste minister|Staatssecretaris) ${NAME}`,
      `(?:De heer|Mevrouw) ${NAME}`,
    ],
    labelEnd: " ?:",
    chair: /^(?:de )?(?:onder)?voorzitter$/,
    crowd: /^publiek\b/,
    moderators: "gespreksleider presentator presentatrice journalist verslaggever interviewer tolk",
    question: "vraag",
    answer: "antwoord",
    presiding:
      /\b(?:[Hh]et woord is (?:nu )?aan|geef (?:ik )?(?:nu |graag )?het woord aan|[Ii]k (?:open|sluit|schors|heropen) de (?:vergadering|beraadslaging)|[Aa]an de orde is|[Gg]aat uw gang)/,
    note: /^(?:\p{L}+ ){0,3}(?:applaus|geroffel|hilariteit|gelach|rumoer|protest|onverstaanbaar)(?!\p{L})|^De vergadering wordt/iu,
    crosstalk: "door elkaar|(?:praten|spreken) tegelijk",
    proseOpeners: `en maar dus nee ja ik wij we het een ten kortom bijvoorbeeld punt conclusie dames beste geachte
      landgenoten datum plaats onderwerp titel bron`,
    smallWords: "de het een van en in op voor over aan heer voorzitter",
    and: "en",
    page: "pagina",
    fileNameWords: "toespraak kersttoespraak troonrede handelingen vergadering verslag debat persconferentie",
    fields: { speaker: "spreker", date: "datum", title: "titel", party: "partij fractie", place: "plaats" },
  },
  calendar: {
    months: `januari|jan februari|feb maart|mrt april|apr mei juni|jun juli|jul augustus|aug september|sept|sep
      oktober|okt november|nov december|dec`,
    weekdays: "maandag dinsdag woensdag donderdag vrijdag zaterdag zondag",
  },
};
