import { namePattern, type Profile } from "../profile.js";

const PARTICLES = "von vom van zu zur de der den und dos";
const DEGREES = String.raw`(?:(?:Prof|Dr|Mag|MMag|Ing|Dipl|h|c|med|jur)\.(?:in)?[ -]?){0,6}`;
const NAME = `${DEGREES}(?<name>${namePattern(PARTICLES)})`;
const OFFICE = String.raw`(?:Parl\. )?\p{L}*(?:[Kk]anzler|[Mm]inister|[Ss]ekretär|[Bb]eauftragte|[Ss]enator|[Bb]ürgermeister|[Pp]räsident)`;

export const GERMAN: Profile = {
  contentWords: "gott mann mensch menschen mittel ordnung recht rechte rechten",
  stopWords: `dame damen geehrte geehrten geehrter verehrte verehrten werte werter liebe lieben kolleginnen kollegen
    abgeordneten herren herzlichen vielen danke eigentlich nämlich einfach sagen klar genau deutlich brauchen`,
  courtesies: `danke dank danken dankbar dankeschön bedanke bedanken glückwunsch glückwünsche gratuliere gratulieren
    willkommen gruß grüße`,
  salutations: `sehr geehrte geehrter geehrten verehrte verehrter verehrten werte werter liebe lieber lieben meine damen
    herren kolleginnen kollegen abgeordnete gäste mitbürgerinnen mitbürger guten morgen tag abend`,
  abbreviations: `abs abg art az bd bspw bzgl bzw ca dipl dr drs evtl ff fr gem ggf hr inkl ing kap mag mill mio mr mrd
    mrs nr parl prof rd sog st str tel vgl vs ziff zzgl`,
  hasOrdinalStop: true,
  determiners: `der die das den dem des ein eine einen einem einer eines kein keine keinen keinem keiner keines dieser
    diese dieses diesen diesem jeder jede jedes jeden jedem unser unsere unseren unserem unserer unseres mein meine meinen
    meinem meiner sein seine seinen seinem seiner ihre ihren ihrem ihrer alle aller allen viele vielen am im ins vom zum
    zur beim`,
  places: `baden-württemberg bayern berlin brandenburg bremen hamburg hessen mecklenburg-vorpommern niedersachsen
    nordrhein-westfalen rheinland-pfalz saarland sachsen sachsen-anhalt schleswig-holstein thüringen bonn köln münchen wien
    bern brüssel paris london washington moskau peking kiew`,
  fillers: "äh ähm öh öhm hm",
  readingEase: {
    name: "Amstad",
    base: 180,
    sentenceWeight: 1,
    wordWeight: 58.5,
  },
  syllable: /qu[aeiouäöüy]|äu|a[aiuy]|e[eiuy]|ie|oo|[aeiouyäöüé]/g,
  parties: [
    "CDU/CSU, CDU, CSU, Union, Unionsfraktion, Christdemokraten",
    "SPD, Sozialdemokraten, Sozialdemokratinnen, Sozialdemokratie",
    "Bündnis 90/Die Grünen, Die Grünen, Grüne, Grünen, Grünenfraktion, Bündnisgrüne, Bündnisgrünen",
    "FDP, Freie Demokraten, Freien Demokraten, Liberalen",
    "Die Linke, Linke, Linken, Linksfraktion, Linkspartei",
    "AfD, Alternative für Deutschland",
  ],
  titles: {
    he: "herr herrn",
    she: "frau",
    neutral: "dr prof professor professorin mag abgeordnete abgeordneter",
    offices: `präsident präsidentin vizepräsident vizepräsidentin alterspräsident alterspräsidentin bundespräsident
      bundespräsidentin bundeskanzler bundeskanzlerin kanzler kanzlerin vizekanzler minister ministerin bundesminister
      bundesministerin ministerpräsident ministerpräsidentin staatsminister staatsministerin staatssekretär
      staatssekretärin bürgermeister bürgermeisterin`,
    spoken: "kollege kollegin",
    particles: PARTICLES,
  },
  record: {
    labels: [
      `(?<chair>(?:Vize|Alters|Bundestags|Landtags)präsident(?:in)?)(?: ${NAME})?`,
      `(?<president>Präsident(?:in)?) ${NAME}`,
      String.raw`(?:Abgeordneter? )?${NAME}(?: \([^()]{2,40}\))? \((?<party>[^()]{0,30}\p{Lu}[^()]{0,20}\p{Lu}[^()]{0,30}|Die Linke|Grüne|fraktionslos)\)`,
      `${NAME}, (?<office>${OFFICE}[^:.!?]{0,120})`,
    ],
    labelEnd: " ?:",
    chair:
      /^(?:(?:vize|alters|bundestags|landtags)prasident(?:in)?\b|(?:der |die )?(?:prasident(?:in)?|vorsitzender?)$)/,
    crowd: /^(?:publikum|zurufe?|zuschauer)\b/,
    moderators: "moderator moderatorin moderation journalist journalistin reporter reporterin dolmetscher",
    question: "frage zusatzfrage",
    answer: "antwort",
    presiding:
      /\b(?:(?:hat|haben|erteile|gebe|erhält)\b[^.!?]{0,100}\bdas Wort|[Dd]as Wort (?:hat|erhält)|[Nn]ächster? Redner|(?:eröffne|schließe) (?:ich )?die (?:Aussprache|Sitzung)|Sitzung ist (?:eröffnet|geschlossen)|[Kk]ommen Sie (?:bitte )?zum (?:Schluss|Ende)|(?:[Gg]estatten|[Ee]rlauben) Sie eine Zwischenfrage)/,
    // The Bundestag names a heckler with their party in square brackets, which are already gone: "(Jo Meier : Nein!)".
    note: /^(?:\p{L}+ ){0,3}(?:Beifall|Applaus|Heiterkeit|Lachen|Gelächter|Zurufe?|Zwischenrufe?|Gegenrufe?|Widerspruch|Unruhe|Glocke|Unterbrechung|unverständlich)(?!\p{L})|^(?:Beginn|Schluss):|^Abg\. |^Die Anwesenden |\0 ?:/u,
    crosstalk: "durcheinander|stimmengewirr|(?:reden|sprechen) gleichzeitig",
    proseOpeners: `der die das ein eine und aber also denn doch ich wir sie es nein ja erstens zweitens drittens viertens
      fünftens fazit punkt beispiel zitat stichwort kurzum übrigens deshalb deswegen liebe lieber meine sehr datum ort thema
      titel quelle`,
    smallWords: "der die das des dem den und für zur zum im in am an auf von über",
    and: "und",
    page: "seite",
    fileNameWords: `rede reden ansprache weihnachtsansprache neujahrsansprache regierungserklärung protokoll plenarprotokoll
      sitzung debatte pressekonferenz`,
    fields: {
      speaker: "redner rednerin sprecher sprecherin",
      date: "datum",
      title: "titel",
      party: "partei fraktion",
      place: "ort",
    },
  },
  calendar: {
    months: `januar|jänner|jan februar|feber|feb märz|maerz|mär|mrz april|apr mai juni|jun juli|jul august|aug
      september|sept|sep oktober|okt november|nov dezember|dez`,
    weekdays: "montag dienstag mittwoch donnerstag freitag samstag sonnabend sonntag",
    joiners: "den der",
  },
};
