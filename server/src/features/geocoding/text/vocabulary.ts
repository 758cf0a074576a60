import { toTexts } from './words';

// English, German, Dutch, French, Spanish, Catalan, Italian and Portuguese, with a little Scandinavian.

const setOf = (words: string) => new Set(toTexts(words));

/** Maps every word of a line to the line's first. */
const synonyms = (lines: string[]) =>
  new Map(lines.flatMap((line) => toTexts(line).map((word, _, [first = word]) => [word, first] as const)));

/** Kinds of street. Translations share a line, since people translate them: Calle Major for Carrer Major. */
export const STREET_TYPES = synonyms([
  'street st str strasse straat carrer calle c cl rue r via v rua gata gatan gade',
  'avenue av ave avd avda avgda avinguda avenida viale vle',
  'lane ln laan',
  'road rd carretera ctra crta cra carr route rte strada estrada',
  'place pl plc platz plein plaça plaza plz pza pça piazza pzza  praça',
  'square sq',
  'way wy weg chemin ch chem camí camino cami vej vägen veien',
  'boulevard bd bld blvd boul bvd bulevar',
  'gasse gass alley steeg vicolo ruelle carreró callejón',
  'passage passatge ptge pasaje pje psje',
  'passeig pg paseo pso promenade',
  'travessia travessera travesía trav travessa',
  'urbanització urbanización urb',
  'drive dr drv',
  'close',
  'court ct crt',
  'crescent cres',
  'terrace ter terr tce',
  'gardens gdns',
  'grove gr grv',
  'highway hwy',
  'parkway pkwy',
  'circle cir',
  'parade pde',
  'allee all',
  'impasse imp',
  'quai kade quay',
  'corso cso cours',
  'largo lgo',
  'piazzale ple',
  'rambla rbla',
  'ronda rda',
  'gracht',
]);

/** Those that are written as one word with the name, longest first. */
export const JOINED_TYPES = toTexts(
  'strasse straat gracht gasse platz plein allee gatan vägen veien gass laan kade gade str weg vej pl ln',
);

/** "St" and "Dr" before a name are these, and not a street and a drive. */
export const TITLES = synonyms([
  'saint st ste sankt sant santa sta san santo sint sainte são',
  'doctor dr doktor docteur dokter dottor dott doutor',
  'professor prof professeur profesor',
  'general gen gral generaal generale',
  'maréchal mal',
  'burgemeester burg',
  'bürgermeister bgm',
  'mossèn mn',
  'mount mt',
]);

/** Words that tell two streets of one name apart. */
export const QUALIFIERS = synonyms([
  'north n nord noord norte',
  'south s süd sud zuid sur',
  'east e ost oost est este',
  'west w ouest oest oeste ovest',
  'upper upr ob ober obere oberer oberen oberes',
  'lower lwr unt unter untere unterer unteren unteres under',
  'old alt alte alter alten altes oude vieux vieille vell vecchia',
  'new neue neuer neuen neues nieuwe',
  'great gt grosse grosser grote grand grande',
  'little kleine kleiner petit petite',
  'hintere hinterer hinder',
  'vordere vorderer vorder',
  'mittlere mittlerer middle',
  'innere innerer inner',
  'äussere äusserer outer',
]);

export const ARTICLES =
  setOf(`the of and im in am an auf bei beim zum zur der die das den dem und van het t te op aan
  de du des d la le les l au aux et el els los las del dels al i y di da do dos della delle dello dei degli il lo`);

/** Floors and flats, which share the house's door. */
export const FLAT_WORDS =
  setOf(`flat apt apartment appartement appt app apto apartamento suite room floor flr level
  stock stockwerk og etage geschoss obergeschoss whg wohnung top tür zimmer bus verdieping piso pis planta puerta porta
  pta piano interno int andar`);

/** Words that take a number of their own, which is not the house's. */
export const UNIT_WORDS = new Set([
  ...FLAT_WORDS,
  ...setOf(`unit building bldg block door stiege haus gebäude tor bât bâtiment escalier esc porte escalera escala bloc
    bloque local scala box postfach`),
]);

export const NUMBER_WORDS = setOf('no nr n num nummer numero number hausnummer hausnr civico');

/** A floor after one of these has its number already. */
export const ORDINAL_WORDS =
  setOf(`ground first second third fourth fifth top erster ersten zweiter zweiten dritter
  dritten primer primo segundo secondo`);

export const ORDINAL_ENDINGS = setOf('st nd rd th er re eme e');

/** Words that say nothing of where an address is. */
export const NOTE_WORDS =
  setOf(`eg ug dg erdgeschoss dachgeschoss parterre links rechts mitte hinten hinterhaus
  vorderhaus hinterhof hintereingang eingang bitte klingeln ground first second third fourth basement rear front back side left
  right entrance please ring bell reception erster zweiter dritter rdc rez chaussée gauche droite cedex bajo bajos
  baixos àtic atico izq izda izquierda dcha derecha dreta esquerra terra hs huis begane grond sn fürstentum principat
  principado principality principauté`);

export const COMPANY_WORDS =
  setOf(`ag gmbh kg anstalt est stiftung ltd limited llc inc plc co corp sa sl slu sarl
  sas srl spa bv nv firma familie family herr frau mr mrs ms attn hotel restaurant`);

/** Official titles that nobody types: "Stadt Feldkirch". */
export const TOWN_TITLES = setOf(
  'stadt gemeinde marktgemeinde city town borough gemeente comune commune ville',
);
