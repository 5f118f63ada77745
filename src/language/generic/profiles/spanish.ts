import { namePattern, type Profile } from "../profile.js";

const PARTICLES = "de del la las los y i";
const MEMBER = String.raw`(?:El señor|La señora|El Sr\.|La Sra\.|Sra?\.|SEÑORA?)`;
const NAME = `(?<name>${namePattern(PARTICLES)})`;
const CHAIR = "(?<chair>(?:VICE)?PRESIDENT[EA](?: DE LA MESA DE EDAD)?|(?:Vicep|P)resident[ea])";

export const SPANISH: Profile = {
  contentWords: `acuerdo empleo estado estados general pais poder trabajo trabajar valor verdad`,
  stopWords: "señores señoras señoría señorías gracias sino cuyo cuya cuyos cuyas vez quiero",
  courtesies: `gracias agradezco agradecer agradecimiento gratitud saludo saludos saludar enhorabuena felicitar
    felicitación felicidades feliz felices desearos desearles bienvenida bienvenido bienvenidos`,
  salutations: `señoras señores señoría señorías diputados diputadas queridos queridas amigos amigas compatriotas
    españoles buenos buenas días tardes noches`,
  abbreviations: "sr sra sres sras srta dr dra dña ud uds vd vds art arts núm pág excmo excma ilmo sta sto gral lic ee",
  fillers: "eh em mm",
  readingEase: {
    name: "Szigriszt-Pazos",
    base: 206.835,
    sentenceWeight: 1,
    wordWeight: 62.3,
  },
  // An unstressed i or u joins the vowel beside it.
  syllable: /[iuü]{0,2}[aeoáéó](?:[iu](?![aeoáéó]))?|[iuü]+[íú]?|[íú]|^y$/g,
  hasTwoSurnames: true,
  parties: [
    "PSOE, Partido Socialista, Grupo Socialista, socialistas",
    "PP, Partido Popular, Grupo Popular",
    "UP, Unidas Podemos, Podemos",
    "Cs, Ciudadanos",
    "ERC, Esquerra",
    "PNV, EAJ-PNV, Partido Nacionalista Vasco",
  ],
  titles: {
    he: "señor sr don",
    she: "señora sra señorita srta doña",
    neutral: "dr dra doctor doctora diputado diputada",
    offices: `presidente presidenta vicepresidente vicepresidenta ministro ministra senador senadora alcalde alcaldesa
      gobernador gobernadora secretario secretaria`,
    spoken: "rey reina príncipe princesa infanta papa",
    particles: PARTICLES,
  },
  record: {
    labels: [
      String.raw`${MEMBER} ${CHAIR}(?: \(${NAME}\))?`,
      String.raw`${MEMBER} (?<office>(?:VICE)?(?:PRESIDENT|MINISTR|SECRETARI|CONSEJER|CANDIDAT|DEFENSOR)[^():]{1,200}) \(${NAME}\)`,
      String.raw`${MEMBER} ${NAME}(?: \([^()]{2,100}\))?`,
    ],
    labelEnd: String.raw`(?::|\. ?[-–—])`,
    chair: /^(?:(?:el|la) )?(?:(?:senora?|sra?) )(?:vice)?president[ea]$|^(?:la )?presidencia$/,
    crowd: /^(?:publico|varios senores diputados|voces)\b/,
    moderators: "moderador moderadora presentador presentadora periodista entrevistador entrevistadora intérprete",
    question: "p pregunta",
    answer: "r respuesta",
    presiding:
      /\b(?:[Tt]iene (?:ahora )?la palabra|[Ss]e (?:abre|levanta|suspende|reanuda) la sesión|[Cc]omienza la votación|[Vv]aya (?:terminando|concluyendo)|[Ss]ilencio, por favor)/,
    note: /^(?:\p{L}+ ){0,3}(?:aplausos?|risas|rumores|protestas|pausa|ovación|abucheos|murmullos|gritos|vítores|asentimiento|denegaciones|inaudible)(?!\p{L})|^(?:el señor|la señora|una? señora? diputad|vari[oa]s señor[ea]s|l[oa]s señor[ea]s diputad)/iu,
    crosstalk: "hablan (?:todos )?(?:a la vez|al mismo tiempo|simultáneamente)|voces (?:superpuestas|solapadas)",
    proseOpeners: `y pero no sí yo nosotros primero segundo tercero ejemplo nota señores señoras señorías españoles
      españolas compatriotas ciudadanos amigos queridos queridas compañeros buenas buenos fecha lugar tema título fuente`,
    smallWords: "el la los las de del y en a al por para con señor señora",
    and: "y",
    page: "página",
    fileNameWords: "discurso discursos mensaje navidad intervención sesión pleno diario sesiones entrevista",
    fields: { speaker: "orador oradora", date: "fecha", title: "título", party: "partido", place: "lugar" },
  },
  calendar: {
    months: `enero|ene febrero|feb marzo|mar abril|abr mayo|may junio|jun julio|jul agosto|ago
      septiembre|setiembre|sept|sep octubre|oct noviembre|nov diciembre|dic`,
    weekdays: "lunes martes miércoles jueves viernes sábado domingo",
    joiners: "de del",
    ordinals: "º °",
  },
};
