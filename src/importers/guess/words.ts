import { LIMITS } from '../../content/limits.js';
import { nameProblem } from '../../content/schema.js';

/** The terrain of ground that nothing names. */
export const GROUND = 'ground';

/**
 * What the words in a name mean. A name with several takes the first meaning here, so "Water shadows" is
 * decoration and "Forest floor" is ground. Accents and a plural's s do not matter.
 */
const MEANINGS = {
  'no-build': 'nobuild nonbuildable notbuildable unbuildable nobuilding',
  decoration: `nocollision nocollide noncollision noncollidable nonsolid decor deco decoration decorative decal
    detail prop shadow shade light lighting overlay overhead over above top foreground fg fringe flower effect fx cloud
    sky parallax debug decoracion decoracao deko detalle декор 装饰 装飾`,
  collision: `collision collider collide collidable colision solid blocked blocker blocking obstacle obstruction
    barrier boundary limiter impassable unwalkable nonwalkable notwalkable nowalk colisione colisao colisoe kollision kollisionen
    hindernis hindernisse obstaculo ostacoli коллизия коллизии препятствия 碰撞 障碍 衝突 当たり判定 충돌`,
  path: `path pathway road street track trail lane route bridge camino caminho chemin weg strasse pont puente
    brucke дорога 道路`,
  ground: 'ground floor terrain land island suelo piso chao terreno sol boden земля пол 地面 床 바닥',
  water: `water sea ocean lake river pond lava magma agua eau wasser acqua woda вода река 水 海 河 川 물`,
  wall: 'wall cliff pit chasm abyss pared parede muro mur wand wande mauer стена стены 墙 壁 벽',
  obstacle: `rock boulder mountain tree forest fence hedge building house roof arbol arbole arbre arvore baum
    baume деревья 树`,
  land: `grass dirt sand beach desert snow ice mud swamp hill meadow field soil gravel buildable gras herbe
    hierba трава 草`,
  plain:
    'background bg back base bottom lower middle upper main map world board default fondo fond hintergrund фон 背景',
} as const;

export type Meaning = keyof typeof MEANINGS;

/** Words that editors put in new names, and that say nothing. */
const FILLERS =
  toSet(`layer tile tileset tilemap sheet level object group int grid intgrid auto area zone shape
  px autolayer copy of new calque de tuile capa patrone camada kachelebene ebene livello слой тайлов 图块层 图层 块层 タイルレイヤー`);
const WORDS = Object.entries(MEANINGS).map(([meaning, words]) => [meaning as Meaning, toSet(words)] as const);
const MOST_REMEMBERED = 1000;
/** Scripts that put no spaces between words. */
const UNSPACED = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Hangul}]/u;

function fold(word: string): string {
  return word
    .normalize('NFD')
    .replace(/[\u0300-\u036f]/g, '')
    .normalize('NFC');
}

function toSet(words: string): Set<string> {
  return new Set(words.split(/\s+/).map(fold));
}

function spellingsOf(word: string): string[] {
  const plain = fold(word);
  return [plain, plain.replace(/s$/, '')];
}

/** The words of `deepWater_2` are `deep` and `water`. */
function splitWords(name: string): string[] {
  const spaced = name.replace(/(\p{Ll})(\p{Lu})/gu, '$1 $2');
  const words = spaced.toLowerCase().match(/[\p{L}\p{M}]+/gu) ?? [];
  return words.filter((word) => !spellingsOf(word).some((plain) => FILLERS.has(plain)));
}

/** A map asks about the same few names for each of its objects and tiles. */
function remembering<Result>(find: (name: string) => Result): (name: string) => Result {
  const known = new Map<string, Result>();
  return (whole) => {
    const name = whole.slice(0, LIMITS.nameLength).replace(/\d+/g, ' ');
    if (known.size >= MOST_REMEMBERED) known.clear();
    if (!known.has(name)) known.set(name, find(name));
    return known.get(name) as Result;
  };
}

const wordsOf = remembering(splitWords);
const meaningsOf = remembering(findMeanings);

function findMeanings(name: string): Meaning[] {
  const words = wordsOf(name);
  const pairs = words.slice(1).map((word, index) => words[index] + word);
  const spellings = [...words, ...pairs].flatMap(spellingsOf);
  const isSaid = (known: ReadonlySet<string>): boolean =>
    spellings.some((word) => known.has(word)) ||
    (UNSPACED.test(name) && [...known].some((word) => UNSPACED.test(word) && words.join().includes(word)));
  return WORDS.filter(([, known]) => isSaid(known)).map(([meaning]) => meaning);
}

/** What a name says. One such as "Tile Layer 1" is `plain`. */
export function meaningOf(name: string): Meaning | undefined {
  return wordsOf(name).length === 0 ? 'plain' : meaningsOf(name)[0];
}

/** As `meaningOf`, but only for a name that says nothing else: "Walls 2", and not "Wall switch". */
export function soleMeaningOf(name: string): Meaning | undefined {
  const words = wordsOf(name);
  const meaning = meaningOf(words.join(''));
  return words.every((word) => meaningOf(word) === meaningOf(name)) ? meaningOf(name) : meaning;
}

/** Whether nothing is built on ground of this meaning. */
export function blocksBuilding(meaning: Meaning | undefined): boolean {
  return ['no-build', 'collision', 'water', 'wall', 'obstacle'].includes(meaning ?? '');
}

/** What a terrain's name says of it. The top of a wall is still a wall. */
export function terrainMeaningOf(name: string): Meaning | undefined {
  if (/^no[nt]?[\s_-]?(solid|colli)/i.test(name)) return undefined;
  return meaningsOf(name).find((meaning) => meaning !== 'decoration');
}

/** The terrain that is called after a layer or shape: "Deep Water 2" gives `deep-water`. */
export function toTerrainName(name: string): string {
  const terrain = wordsOf(name).join('-');
  return nameProblem(terrain) ? GROUND : terrain;
}
