// The course. Each lesson is a puzzle, written as `readPuzzle` takes it. Progress is stored by these names.

/** Slide, turn, hold, and a quad. */
export const FIRST_MINUTE = [
  'lines:1 I ##......../######1111',
  'lines:2 T ..1....###/##11######/##1#######',
  'lines:2 SO #........./#######11#/#######11#',
  'quad I ##......../#########1/#########1/#########1/#########1',
];

/** @type {Record<string, Record<string, string>>} Each chapter's lessons. */
export const CHAPTERS = {
  stacking: {
    flat: 'lines:2 JLI ###......./####133332/####111222',
    steps: 'lines:1 SZ 22......11/#22####11#',
    upright: 'lines:2 ZS ..1...2.../#11###22##/#1#####2##',
    pits: 'lines:2 LJ 22......11/2########1/2########1',
    well: 'quad LLI #........./##2221###3/##2111###3/#########3/#########3',
    patience: 'quad IO ###......./####11###2/####11###2/#########2/#########2',
  },
  mending: {
    lid: 'dig IL ....222.../OOJJJL1111/####2#####',
    aside: 'dig SOI ..3......./..3......./223....11./22IIII11OO/##3#######',
    twoLids: 'dig TJ .222....../IIIIOO111L/ZZSSOOJ1LL/###2######',
    reopen: 'quad II ....##..../1111######/#########2/#########2/#########2/#########2',
  },
  digging: {
    oneByOne: 'dig TL .111...222/##1#######/#######2##',
    lean: 'dig JL ..111222../####1#####/#####2####',
    deep: 'dig LJ .11....22./##1#######/##1#######/#######2##/#######2##',
    cheese: 'dig TSLJ 1....44.../11333.4222/#1########/########2#/####3#####/######4###',
  },
  tucks: {
    slide: 'lines:1 LJ .......22./.#.##.12##/####1112##',
    cave: 'lines:2 OO ##......../1122######/1122######',
    nub: 'lines:3 TI #....2..../####12####/###112####/####12####',
    twist: 'lines:2 S #........./####11####/###11#####',
  },
  spins: {
    double: 'spin:2 T ####....../###111####/####1#####',
    single: 'spin:1 T ......####/####111###/.####1####',
    roof: 'spin:2 LT .......1../.....111../###222####/####2#####',
    roofZ: 'spin:2 ZT ....11..../##22211###/###2######',
    wait: 'spin:2 TO ####....../###222##11/####2###11',
    triple: 'spin:3 T ##......../#........./#1########/#11#######/#1########',
    tripleRoof: 'spin:3 JT 11......../1........./12########/#22#######/#2########',
  },
  chains: {
    twoQuads:
      'attack:9 II ##......../#########2/#########2/#########2/#########2/#########1/#########1/#########1/#########1',
    between:
      'attack:9 IOI #........./###22####3/###22####3/#########3/#########3/#########1/#########1/#########1/#########1',
    spinQuad: 'attack:9 TI ####....../###111####/####1#####/####2#####/####2#####/####2#####/####2#####',
  },
  combos: {
    twoWide: 'combo:2 OLL ########33/########23/########23/########22/########11/########11',
    threeWide: 'combo:3 LJTI #######..4/#######..4/#######.34/#######233/#######222/#######111/#######134',
    fourWide: 'combo:4 JLTIO ###4444###/###55.3###/###5533###/###2223###/###2111###/######1###',
  },
  allClears: {
    box: 'allClear LL ######2221/######2111',
    finish: 'allClear TJI LLLI3333SS/LOOI222SST/JOOI12ZZTT/JJJI111ZZT',
  },
};

/** @type {Record<string, string>} All the lessons, in order. */
export const LESSONS = Object.assign({}, ...Object.values(CHAPTERS));
