import type { DateWords, LabelWords, LayoutWords, NameWords } from "../input-words.js";
import { wordSet } from "../words.js";
import { formsOf, TITLE_FORMS } from "./titles.js";

export const names: NameWords = {
  honorifics: formsOf(({ label }) => label === "honorific"),
  offices: formsOf(({ label }) => label === "office"),
  shortOffices: new Map(TITLE_FORMS.flatMap(({ form, full }) => (full ? [[form, full]] : []))),
  pronouns: new Map(
    TITLE_FORMS.flatMap(({ form, label, pronoun }) => (label === "honorific" && pronoun ? [[form, pronoun]] : [])),
  ),
  abbreviations: new Set([...formsOf(({ stop, label, full }) => stop && (label ?? full)), ...wordSet("st jr sr")]),
  suffixes: wordSet("jr sr ii iii iv"),
  postNominals: wordSet("mp mep msp td qc kc phd"),
  particles: wordSet("van von der den de del della di da du la le bin ibn mc mac st"),
  crowd: /\b(?:(?<!member of (?:the )?)audience(?! member\b)|crowd|congregation|protest[eo]rs|hon members)\b/,
  unnamed:
    /\b(?:audience|moderator|interviewer|host|announcer|narrator|reporter|journalist|questioner|panell?ist|interpreter|protest[eo]r|heckler|unidentified|unidentifiable|unknown|voice)\b|^(?:q|question|(?:fe)?male|the (?:clerk|chaplain)|an hon member|(?:speaker|spk) ?(?:\d+|[a-z]))$/,
  chair:
    /^(?:(?:the|mr|madam) )?(?:(?:assistant|deputy|acting|temporary) ){0,2}(?:(?:speaker|chair(?:man|woman|person)?|convener|presiding officer)(?: pro tempore)?|president pro tempore)$/,
  memberFrom: /^((?:mrs?|ms|miss)\b[^,()]{2,60}?) of ([^,()]{2,40})$/i,
  officeOf: "of",
  ownNameHonorific: /^(?:mr|ms|miss|dr|(?:right )?hon)\b\.? ?/i,
  surnameOnly: /^M[rs]\. \p{Lu}{2}/u,
};

export const labels: LabelWords = {
  official: [],
  joiners: wordSet("of the for and member members"),
  joinersBeforeStop: wordSet("of pro tempore member members"),
  proseOpeners: wordSet(`one two three four five six seven eight nine ten first second third fourth fifth sixth seventh
  eighth ninth tenth finally lastly next last number part step point section chapter and but so now well also plus yes no
  again memoize look listen imagine quote note fact facts example reason problem solution result translation warning
  reminder update breaking watch read new live video report alternate ps friends folks ladies dear my our to i we it
  date time title subject location source language length participants page load publication transcript`),
  notProse: /^first (?:lady|minister)\b/i,
  clause: /(?<![\p{L}'’-])(?:is|are|was|were|did|does|not|you|we|it|if|that|this|what|said|says)(?![\p{L}-])/iu,
  salutation:
    /^(?:mr\.?|madam) (?:speaker|president|chairman),? (?:and|members)\b|^(?:members|gentlemen) of (?:the )?(?:congress|senate|house)\b/i,
  notNames:
    wordSet(`debate speech remarks address statement interview conference briefing transcript transcription meeting
  hearing applause laughter cheers crosstalk music citizens americans fellow gentlemen colleagues countrymen note source
  topic segment agenda item exhibit article amendment`),
  description: /(?<=.)[([].*|,(?! ?(?:jr|sr|ii+)\b).*/i,
  lowerCaseEnding: /[([].*| of .*| pro .*/,
  mixedCaseWords: /\b(?:Mrs?|Ms|Miss|Dr|The|Mac|Des|Van|de|la|v[ao]n)(?!\p{Ll})/gu,
  manner:
    / ?[([](?:voice.?over|o(?:n|ff).camera|o\.s\.|v\.o\.|cont(?:inued|inuing|['’]d)\.?|(?:through|via|during|on) [^()[\]]{1,30})[)\]]/gi,
  commaForStop: /^(mrs?|ms|dr),/i,
  strayStop: /^(the)\./i,
  acting: " pro tempore",
  article: /^the /i,
  conjunction: /\band\b/i,
  question: /^q(?:uestion)?$/,
  answer: /^a(?:nswer)?$/,
  questionWord: "question",
  moderator:
    /\b(?:moderator|host|anchor|correspondent|reporter|journalist|columnist|presenter|interviewer|panell?ist)\b/i,
  moderatorPrefix: /^moderator (?=\D)/i,
  moderatorRole: /^moderator ./i,
  officeHolder: /^(The [^()]+) \(([^(),]+)\)$/,
  cries: String.raw`boo+|no|yes|yeah|four more years|u\.?s\.?a\.?|(?:we|i) love you(?:, [\p{L}. ]{1,20})?`,
  presiding:
    /^Order(?:, (?:order|please))?[.!]|\bI (?:now )?call the (?:[Mm]inister|[Mm]ember for|hon|Leader|Prime Minister|Secretary)[\w ]{0,40}\.|\b(?:will resume (?:his|her|their) seat|(?:[Mm]ember|gentle(?:wo)?man)['’]s time has expired|The Chair recognizes|[Aa]yes have it)\b|^The question is(?:, That | that the (?:amendment|motion|bill|clause)s? )/,
  post: /\b(?:minister|secretary|leader|president|whip|chair|attorney|solicitor|treasurer)\b/i,
  notSeat: /ing$|\b(?:news|times|post|journal|press|guest|external|he|she|they|translat\w+|recorded|video|phone)\b/i,
  inTheChair: /\bin the chair\b/i,
  calling:
    /^(?:\w{5,}man|\w{4,}(?:ist|eur)|author|attorney|lawyer|judge|justice|investor|surgeon|neurosurgeon|billionaire|executive|pastor|ceo|moderator|host|anchor|correspondent|reporter|republican|democrat|independent)$/i,
  officeLine:
    /^(?:\S+ ){0,3}(?:minister|secretary|senator|governor|mayor|president|representative|member|councill?or|candidate|nominee|leader|director|chair(?:man|woman)?|moderator|host|anchor|correspondent|reporter)(?:$|,| (?:of|for|from|at) | \()/i,
  heckler: /\b(?:audience|protest[eo]r|heckler|unidentifi\w+|unknown|voice|hon\.? member)\b/i,
  alsoSurnames: wordSet("page read new well point last reason friends date so to no"),
  legislature: /\b(?:I yield|yield back|hon(?:\.|ourable) (?:friend|member|gentleman|lady)|m(?:r\.?|adam) speaker)\b/i,
};

export const layout: LayoutWords = {
  fields: new Map(),
  participants:
    /^(?:(?<contend>participants?|candidates|debaters)|(?<moderate>(?:co-?)?moderators?|hosts?|interviewers?|questioners?|reporters)|(?<panel>panell?ists?|panel)|speakers|guests?|attendees|present)(?: ?:(?<names>.*))?$/i,
  listSeparator: /;| (?:and|with)(?: |$)/,
  listItem: /[(;]|\band$/,
  officeField:
    /^(?:(?:vice[- ])?president|prime minister|premier|chancellor|governor|senator|mayor|candidate|orator|(?:speech |delivered |given )?by)$/i,
  greeting:
    /^(?:mr|madame?|my|fellow|dear|friends|ladies|good|thank|thanks|hello|hi|your|distinguished|excellenc)\b|[:,]$/i,
  smallWords: wordSet(
    "a an the and or but nor of in on at to for with by from as vs v into over per about against among between",
  ),
  pageFurniture:
    /^(?:\[\[Page \w+\]\]|\[?page \d+(?: of \d+)?\]?|- ?\d+ ?-|\d+ of \d+|(?:[-_*=#~] ?){3,}|advertisement)$/i,
  editorsLine:
    /^(?:END(?: OF [A-Z ]+)?(?: +\d.{0,20})?|End of [Tt]ranscript\.?|-30-|(?:Copyright )?(?:©|\(c\)) ?\d{4}.*|Copyright \d{4}.*|.{0,60} (?:rose|interjecting) ?[—–-]+)$/,
  editorsNote: /^(?:NOTE|APP Note|EDITOR['’]S NOTE|Editor['’]s [Nn]ote|Citation|SOURCE):/,
  recording:
    /[([](?:(?:begin|start|end|close)(?: of)? (?:(?:video|audio) ?(?:clip|tape)?|clip)|(?:(?:video|audio) ?(?:clip|tape)?|clip) (?:begins|starts|ends))[)\]]/gi,
  crosstalk: /[[(]\s*(?:cross[ -]?talk|overlapping|simultaneous|(?:talking|speaking) over|interrupt)/i,
  recordingEnd: /\b(?:ends?|close)\b/i,
  wholeRecording: /tape/i,
  recordLabel:
    /^(?:(?:Mrs?|Ms)\. |Miss |The (?:Acting )?)(?:\p{Lu}\p{Ll}{1,2} ?|[OD]['’]|de (?:la )?)?\p{Lu}{2}(?:[\p{L} '’-]|(?<= \p{Lu})\.){0,50}?(?<! (?:\p{Lu}|Mrs?|Ms|Messrs))(?: \([^()]{1,60}\)){0,2}\.\s/u,
  recordHead: /^\[(?:Congressional Record[ ,(]|Extensions of Remarks\]|Pages? [HSED]\d)/,
  recordProcedure: new RegExp(
    `^(?:${[
      String.raw`(?:Mrs?|Ms|Messrs|Miss)\b.* changed (?:his|her|their) votes?(?: from .{0,40}|\.)$`,
      String.raw`\(.* (?:asked and was given permission|addressed the House|assumed the [Cc]hair).*\)\.?$`,
      String.raw`There (?:was no objection\.$|being no objection, )`,
      String.raw`The (?:(?:senior )?(?:assistant )?(?:legislative|bill) c|C)lerk (?:read|(?:re)?designated|proceeded|called|announced)\b`,
      String.raw`The (?:text of the|material previously referred to).{0,80} as follows:$`,
      String.raw`The (?:question was taken|vote was taken|result (?:of the vote )?was announced|yeas and nays (?:were|resulted))\b`,
      String.raw`(?:So \(?.{0,60}?\)? ?the|The|A) (?:\w+ )?(?:amendments?|bill|motion|resolution|nomination|question|vote|preamble|rules)\b(?:(?!\b(?:I|we|our|that|which)\b)[^.]|No\.|[A-Z]\.|Res\.){0,120} (?:was|were) (?:agreed to|rejected|passed|ordered|confirmed|withdrawn|refused|laid on the table)(?: to be [^.]+|, as follows:)?\.?$`,
      String.raw`Accordingly(?: \([^()]*\))?, the (?:House|Committee|Senate) (?:resolved|rose|adjourned|stood)`,
      String.raw`Stated (?:for|against):$`,
    ].join("|")})`,
  ),
  gathering: /(?<![a-z])(?:debates?|hearing|briefing|panel|meeting|forum|hansard|vs?|versus)(?![a-z])/i,
  fileNameWords:
    wordSet(`speech speeches remarks address addresses statement statements transcript transcripts text texts
  inaugural inauguration sotu state union rally campaign keynote convention conference press acceptance concession victory
  interview farewell annual message final draft copy clean cleaned raw full part page file files doc docs document documents data
  corpus input inputs new old untitled test sample example notes download downloads desktop tmp temp session
  first second third fourth fifth sixth seventh eighth last night day www com org gov channel txt htm html pdf docx
  the a an of on at in to for by from with and us en`),
};

const MONTH =
  "(?:jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?|sep(?:t|tember)?|oct(?:ober)?|nov(?:ember)?|dec(?:ember)?)";

export const dates: DateWords = {
  locale: "en-US",
  month: MONTH,
  monthAlone: new RegExp(`^(?!may$)${MONTH}$`, "i"),
  ordinal: "(?:st|nd|rd|th)",
  beforeMonth: "of",
  beforeTime: "at",
  openingWeekday: /^(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*\.?,?\s+/i,
  weekday: /\w+day\b/i,
  unread: /(?<=\d)(?:st|nd|rd|th)\b|\bof\b|(?<=\bsep)t\b/gi,
};
