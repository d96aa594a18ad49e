// Written by write_types.py from the screens in Python. Change those, not this.

/** Python's reply to a message. Its id is null when a setting was refused. An `error` is in English. In any other language, a `sentence` goes before it. */
export interface Ack {
  id: string | null;
  error?: string;
  sentence?: string;
  stale?: string;
}

/** Without a `picture`, the board shows the state's `fields` or else the `description`. A state with no fields but the turn and the scores is shown as a race. `about` has the paragraphs of the game's docstring, and `fault` says which hook failed. */
export interface AnyPosition {
  picture: BoardPicture | null;
  fields: [string, string][] | null;
  description: string;
  fault: string;
  recent: PlayedMove[];
  about: string[];
}

/** The legal moves as they print, if a person at this device is to choose. */
export interface AnyTurn {
  moves: string[];
}

/** The limits of the sides, and the compact method if that is the one on show. */
export interface AreaModelView {
  most: Record<string, number>;
  mostToScale: number;
  written: WrittenMethod | null;
}

/** The `entry` is stored once it `isBegun`, unless it `isHeld` in a container's. `earlier` has the other lines to hand in, and `oldKeys` find this cell's entries of version 1. */
export interface AutosaveView {
  entry: Entry;
  isBegun: boolean;
  isHeld: boolean;
  earlier: string[];
  oldKeys: string[];
}

/** A ring that takes every number from `low` to `high`, or with no `high`, all from there. */
export interface Band {
  spaces: number;
  low: number;
  high: number | null;
}

/** An exact distribution, by the spaces moved from 1. */
export interface Bars {
  ways: number[];
  total: number;
  fractions: string[];
  mean: number;
}

/** The hands behind the open bar, the commonest first. */
export interface Behind {
  key: string;
  hands: HandView[];
  more: number;
}

/** The class's lights, and how many children have `finished` a round. It names nobody. */
export interface BigTop {
  lit: number;
  total: number;
  finished: number;
}

/** The `usual` spaces on the longest board, and the board that was `solved`, with its `line`. */
export interface BoardDesignerView {
  line: string;
  usual: Shape;
  solved: Shape;
  expert: Solved;
  greedy: Solved;
}

/** `svg` is shown only as an image, and the `outlines` of its moves lie over it. */
export interface BoardPicture {
  svg: string;
  box: [number, number, number, number];
  outlines: Outline[];
}

export interface BoardView {
  length: number;
  stars: number[];
  fours: number[];
  jumps?: [number, number][];
}

export interface BuildingView {
  mostStripes: number;
  mostClothes: number;
  mostCopies: number;
  isSideways: boolean;
}

export interface Built {
  seat: number;
  cards: [number, number];
}

export interface Bump {
  seat: number;
  piece: number;
  start: number;
  to: number;
}

/** In percent: the `shares` of the position shown, once known, and a review's `line`. */
export interface ChancesView {
  shares: number[] | null;
  exact: boolean;
  line: [number, number[]][];
  turningPoints: TurningPoint[];
}

export interface ChoiceRow {
  text: string;
  isRight: boolean;
}

/** `seed` is as typed, and may be empty. Every game's options lie beside these. */
export interface Choices {
  game: string;
  players: PlayerChoice[];
  first: number;
  seed: string;
  short: boolean;
  tables: number[];
}

/** What the move that led to a position did. */
export interface CircusLast {
  seat: number;
  move: MoveMade | null;
}

/** Each of the `rings` is the spaces that it moves, and its products. While products are `typed`, the rings list none, and each has only its band, if it has one. */
export interface CircusPosition {
  board: BoardView;
  rings: [number, number[]][];
  typed: boolean;
  bands: Band[];
  advanced: boolean;
  pieces: number[][];
  hands: number[][];
  tableCards: number[];
  handSize: number;
  suits: number[][];
  played: [number, number][];
  finished: number[];
  last: CircusLast | null;
}

/** `tried` is the pair whose product was last tried in this turn. `refused` leaves out the pairs that are merely used up. */
export interface CircusTurn {
  pairs: PairView[];
  refused: Refused[];
  pieces: number[];
  choosePiece: boolean;
  mayPass: boolean;
  tried: [number, number] | null;
}

/** The `name` is empty until the teacher has given her first class one. */
export interface ClassCard {
  folder: string;
  name: string;
  isShown: boolean;
}

export interface ClassesView {
  cards: ClassCard[];
  shortcut: "offered" | "declined" | "made" | null;
}

/** The part, if any, is the `wall`'s activity, the tab's screen or the `watched` pupil's. In the picker it is the editor, or the picture that she is setting up. */
export interface ClassroomView {
  tab: "join" | "send" | "pupils" | "ways" | "board" | "results" | "progress";
  classes: ClassesView | null;
  entrance: Entrance | null;
  ways: string[];
  languages: string[];
  obstacle: "colab" | "network" | null;
  onBinder: boolean;
  pulse: number | null;
  locked: boolean;
  paused: boolean;
  trouble: string;
  notices: Notice[];
  requests: NameRequest[];
  names: string[];
  listed: number;
  here: number;
  tiles: Tile[];
  unlisted: string[];
  removed: RemovedDevice[];
  running: Running[];
  offers: Offer[];
  earlier: EarlierWork | null;
  deleted: DeletedLesson[];
  question: QuickQuestion;
  isEditing: boolean;
  largestFactor: number;
  longestTitle: number;
  plans: Plans;
  wall: WallView | null;
  projector: ProjectorLink | null;
  notes: Note[];
  gallery: GalleryView | null;
  watched: string | null;
  isCovered: boolean;
  parts: PartView[];
  partKey: string;
  file: SentFile | null;
  listChoice: ListChoiceView | null;
}

/** What the move that led to a position did. */
export interface ConstructionLast {
  seat: number;
  take: Taken | null;
  match: Shown | null;
}

export interface ConstructionPosition {
  warehouse: ((number | null)[])[];
  chip: [number, number];
  reach: Reach[];
  site: number[];
  hands: number[][];
  left: number;
  built: Built[];
  minBuildings: number;
  multiply: boolean;
  last: ConstructionLast | null;
}

export interface ConstructionTurn {
  mistake: Shown | null;
  mayPass: boolean;
}

/** The places of the covers that are for one age, or with None for no stated age. */
export interface CourseShelf {
  age: "young" | "middle" | "older" | "oldest" | null;
  lessons: number[];
}

export interface CourseView {
  covers: Cover[];
  pictures: string[];
  notebooks: (string | null)[];
  shelves: CourseShelf[];
  parts: PartView[];
}

export interface Cover {
  title: string;
  about: string;
}

export interface DeletedLesson {
  what: string;
  title: string;
}

/** `result` follows the equals sign, and `sum` is a line such as 29 = 7 × 4 + 1. */
export interface DivisionView {
  status: Phrase;
  note: Phrase;
  result: Phrase | null;
  sum: string;
  mayFinish: boolean;
  mostWindows: number;
  mostBy: number;
}

/** What is in the box, and the numbers or choices gathered, before they are handed in. */
export interface Draft {
  typed: string;
  picked: string[];
}

/** What has been picked was begun before. It `goesOn` unless the teacher says otherwise. */
export interface EarlierWork {
  what: string;
  goesOn: boolean;
}

export interface EditorLimits {
  title: number;
  text: number;
  task: number;
  megabytes: number;
  factor: number;
  question: QuestionLimits;
}

/** Its part is `showing` the step, its picture alone or the lesson. `missed` has facts. */
export interface EditorView {
  file: string;
  isHeld: boolean;
  notSaved: string;
  notice: Phrase | null;
  tiles: StepTile[];
  place: number;
  step: OpenStep;
  notShown: string;
  hasCover: boolean;
  isQuiz: boolean;
  showing: "step" | "picture" | "lesson";
  mayUndo: boolean;
  mayRedo: boolean;
  pictures: OnShelf[];
  games: OnShelf[];
  missed: [number, number][];
  limits: EditorLimits;
  parts: PartView[];
}

/** `qr` has the code's rows of "0" and "1". `isUnused` says that nobody is coming. */
export interface Entrance {
  url: string;
  qr: string[];
  way: string;
  isUnused: boolean;
}

/** One piece of work. `answers` are lines of CSV, of which the first has the headings. `place` says where it may be offered, `key` which spec it had, and `id` which sitting it is. */
export interface Entry {
  version: number;
  id: string;
  place: string;
  key: string;
  process: string;
  kind: string;
  title: string;
  names: string[];
  who: string[] | null;
  where: Phrase | null;
  over: boolean;
  replaces: Replaced | null;
  state: unknown;
  answers: string[];
  saved?: number;
}

/** One child's picture or sentence, as it was when the teacher picked it. It has no name. A sentence has no `svg`, and the `words` of a picture say what its way is. */
export interface Exhibit {
  key: string;
  svg: string | null;
  words: string;
}

export interface Find {
  written: string | null;
  found: boolean;
}

/** The `place` is where a hand left the second card, if the cards are not crossed. */
export interface FractionCardsView {
  mostStrips: number;
  mostDrops: number;
  place: number[] | null;
  light: Light;
}

export interface GalleryStep {
  number: number;
  title: string;
}

/** `steps` are those that have something to compare, and `sketches` has each SVG once. `covered` counts the sentences that are held back, because this screen may be on the wall. */
export interface GalleryView {
  title: string;
  steps: GalleryStep[];
  step: number | null;
  prompt: string;
  typeset: Record<string, (MathNode | string)[]>;
  ways: Way[];
  sketches: Record<string, string>;
  sayings: Saying[];
  covered: number;
  tray: Exhibit[];
}

export interface GameOffer {
  mostPlayers: number;
  ticks: string[];
  menus: Record<string, string[]>;
  botsHaveLevels: boolean;
}

/** `reviewing` has the step of each seat that reviews from its own device. Undo can bring back the game `before`. `feedback` is whatever this game says about a last try. */
export interface GameState {
  kind: string;
  settings: Record<string, unknown>;
  run: string;
  round: number;
  answers: string[];
  game: Record<string, unknown>;
  notes: StoredNotes;
  beganAt: number;
  reviewing: [number, number][];
  before: StoredGame | null;
  hinted?: number | null;
  feedback?: Record<string, unknown>;
}

/** `step` moves led to the `position`. `turn` is what people may do now. `status` is a subclass's own line, if it has one. A `variant` changes some of the rules. */
export interface GameView<Position = unknown, Turn = unknown> {
  kind: string;
  revision: number;
  seed: string;
  step: number;
  seats: Seat[];
  people: string[];
  player: number;
  over: boolean;
  winners: number[];
  status: string | null;
  variant: boolean;
  position: Position;
  turn: Turn | null;
  botWait: number | null;
  paused: boolean;
  pace: number;
  mayUndo: boolean;
  rematchFirst: number;
  hint: Hint | null;
  trouble: string;
  printed: string;
  review: ReviewView | null;
  chances: ChancesView | null;
  unfinished: boolean;
  praise: (Phrase | null)[];
  demonstration: Gesture[] | null;
  mayLeave?: boolean;
}

/** The pointer goes to the `n`th `part` of the board, which is its class less "mw-". The `view` is the game's, and is sent only where it has changed. */
export interface Gesture {
  say: Phrase;
  part: string;
  n: number;
  press: boolean;
  view?: unknown;
}

export interface HandSetup {
  cards: number;
  pick: string;
  ranks: number[] | Record<number, number>;
}

export interface HandView {
  cards: number[];
  pair: [number, number];
  length: number;
  ways: number;
}

/** In a review it has no text, and marks the better move. */
export interface Hint {
  cards: number[];
  product?: number;
  piece?: number;
  cell?: [number, number] | null;
  move?: string;
  text?: Phrase;
}

/** `page` is the name of its file. It was `setOn` a day once any of its files was saved. */
export interface HomeworkView {
  page: string;
  address: string;
  pupils: number;
  setOn: string | null;
}

/** The `cast` has the ring of each performer who can take part. */
export interface HopsView {
  cast: number[];
  longestHop: number;
}

/** How a number card was settled. */
export interface ISeeLast {
  winner: number | null;
  table: number[];
  target: number | null;
  match: Shown | null;
}

export interface ISeePosition {
  table: number[];
  target: number | null;
  claimant: number | null;
  locked: number[];
  left: number;
  takeTurns: boolean;
  bySum: boolean;
  waiting: "start" | "result" | null;
  last: ISeeLast | null;
}

/** The seats of the `people` who may act, and each seat's `seconds` on the clock. */
export interface ISeeTurn {
  people: number[];
  seconds: (number | null)[];
  mistake: Shown | null;
}

/** The `pupil` whom a stranger's name means, or null for a new child. */
export interface Identity {
  name: string;
  pupil: string | null;
}

export interface InHand {
  line: string | null;
}

export interface KeptCell {
  source: string;
  isHidden: boolean;
}

/** There is no `title` page while a game or the practice is on show. */
export interface LauncherView {
  revision: number;
  title: TitleView | null;
  parts: PartView[];
}

/** `people` is who plays, and `named` whether they have been asked. The ways on are steps. A step `needsNames` if anything on it is done by somebody. Only an author is told of the `omissions` from a notebook. */
export interface LessonView {
  title: string;
  step: number;
  slide: Slide;
  stops: Stop[];
  back: number | null;
  next: number | null;
  ways: Record<string, number>;
  people: string[];
  named: boolean;
  needsNames: boolean;
  isHomework: boolean;
  right: number;
  omissions: string[];
  quiz: QuizView | null;
  typeset: Record<string, (MathNode | string)[]>;
  parts: PartView[];
}

/** Where each drop fell, and how many went through the `first` card, the `second` and `both`. A drop has its way across each card's strips, from 0 to 1, and whether it went through both. */
export interface Light {
  drops: [number, number, boolean][];
  first: number;
  second: number;
  both: number;
}

export interface ListChoiceView {
  file: string | null;
  isGuessed: boolean;
  sheets: string[];
  sheet: number;
  columns: ListColumn[];
  picked: number[];
  rows: ListRow[];
}

export interface ListColumn {
  place: number;
  heading: string;
  sample: string;
}

/** A row starts ticked unless it has a `doubt`. */
export interface ListRow {
  row: number;
  name: string;
  doubt: "heading" | "other" | "twice" | null;
}

/** The parts of the board that a move uses. */
export interface Marks {
  cards: number[];
  product?: number;
  piece?: number;
  cell?: [number, number] | null;
  move?: string;
}

/** One element of MathML. */
export interface MathNode {
  tag: string;
  attributes: Record<string, string>;
  children: (MathNode | string)[];
}

/** On a whole class's chart, `pooled` counts the pupils who have guessed. With several moves there are `totals`, and the `lastMoves` dealt in place of the `last` hand. */
export interface MoveLengthsView {
  pooled: number | null;
  mostCards: number;
  mostRank: number;
  mostMoves: number;
  suits: number;
  bars: Record<string, Bars>;
  totals: Record<string, Totals>;
  last: HandView | null;
  lastMoves: number[];
  behind: Behind | null;
}

/** It lands on `to`, and a `jump` from there is where it then goes. Its ring is that of `spaces`, and only in a variant has it `moved` any other number. */
export interface MoveMade {
  cards: [number, number];
  product: number;
  spaces: number;
  moved: number;
  piece: number;
  start: number;
  to: number;
  jump: number | null;
  bumps: Bump[];
  again: boolean;
  four: boolean;
}

export interface NameCard {
  name: string;
  picture: number;
  taken: boolean;
}

/** A device asks for a name that is in use, and shows the `sign`. */
export interface NameRequest {
  number: number;
  name: string;
  sign: "star" | "banana" | "trophy" | "big-top" | "triangle" | "crane" | "circle" | "hand";
}

/** Something for the teacher alone to read at these `steps`. A general one is for all. */
export interface Note {
  heading: string;
  html: string;
  steps: number[];
  isGeneral: boolean;
}

/** Something that the teacher should know. The `detail`, in English, and the `items`, in the class's language, show when she asks for them. */
export interface Notice {
  text: Phrase;
  detail: string;
  items: string[];
}

/** The `rows` of each building, the lowest first. A prime has `tries` that nearly work: their rows, their columns and the windows left over. */
export interface NumberView {
  rows: number[];
  kind: "prime" | "square" | "other";
  tries?: [number, number, number][];
}

/** One thing in the picker, and the ways in which it may be done `together`. Its `picture` is SVG, unless the front end has a poster for it. */
export interface Offer {
  what: string;
  group: "practice" | "game" | "explore" | "question" | "lesson";
  title: string;
  together: (number | "class")[];
  shelf: "play" | "own" | "young" | "middle" | "older" | "oldest" | "explore";
  picture?: string;
  ages?: string;
  needsPython?: boolean;
}

/** `bots` has the usual level of each strategy, and `player` is a newly added one. */
export interface Offered {
  games: Record<string, GameOffer>;
  bots: Record<string, string>;
  levels: string[];
  languages: string[];
  player: PlayerChoice;
}

export interface OnShelf {
  kind: string;
  title: string;
  sketch: string | null;
}

/** What has happened at one question. It outlasts an undo or a reload. */
export interface OpenQuestion {
  hints: number[];
  unlogged: number[];
  tries: string[];
}

/** The step in hand. Its `order` has a text's number, a kept cell, or null for its widget. */
export interface OpenStep {
  form: StepForm;
  order: (number | KeptCell | null)[];
  picture: OnShelf | null;
  mayHavePicture: boolean;
  labels: Record<string, string>;
  performers: string[];
  earlier: Recallable[];
  reading: Phrase | null;
  problem: Phrase | null;
}

/** An SVG element, with nothing but its geometry. Pressing one with a `move` plays that move. */
export interface Outline {
  tag: string;
  attributes: Record<string, string>;
  children: Outline[];
  move?: string;
}

/** Its `product`, and each free piece's landing, are sent once they are no longer asked. */
export interface PairView {
  cards: [number, number];
  misses: number[];
  solved: boolean;
  product: number | null;
  landings: number[];
}

/** The sizes are in the units of the strokes, whose JSON may have `longest` characters. */
export interface PaperView {
  width: number;
  height: number;
  square: number;
  longest: number;
}

/** What a part's own widget would have been sent, but for its sentences. */
export interface PartView {
  number: number;
  kind: string;
  traits: Record<string, unknown>;
}

/** Some Markdown, as `html` to show and as `words` to read aloud. */
export interface Passage {
  html: string;
  words: string;
}

/** A sentence for the front end to look up and fill in. */
export interface Phrase {
  key: string;
  values: Record<string, string | number | Phrase | null>;
}

/** A picture that has a `task`, even an empty one, goes as the teacher has set it up. */
export interface Picked {
  what: string;
  together: number | "class";
  tables: number[];
  question?: QuestionForm;
  task?: string;
}

/** One child's picture, which is one of the `sketch`es. The `name` may be hidden. */
export interface Piece {
  key: string;
  sketch: string;
  name: string;
}

/** `chosen` is null for everyone. Those `offList` were chosen too, and can be sent nothing. `undo` says what can be undone, and `pairs` are the teacher's own. So many pupils are `stranded` with work that holds her own code, which a restart has lost. */
export interface Plans {
  chosen: string[] | null;
  offList: string[];
  sets: PupilSet[];
  queue: Waiting[];
  pairs: string[][];
  undo: Phrase[];
  stranded: number;
  homework: HomeworkView | null;
}

/** A move as it prints, with the `rolls` of its dice. */
export interface PlayedMove {
  seat: number;
  move: string;
  rolls: number[];
}

/** `bot` is a strategy, or "" for a person. Every game's settings by player lie beside these. */
export interface PlayerChoice {
  name: string;
  bot: string;
  level: string;
}

/** `columns` windows in a row. A cloud hides the number of `rows` while that is the answer. */
export interface PracticeBuilding {
  rows: number | null;
  columns: number;
}

/** Of a × b = product, the number that is asked is null until it is given or shown. `cut` is the rows above and below the cut after a miss, and `known` says that this answer has made the fact known. A check has no `building`, and its answers are only "taken". Its clock has run for `elapsed` seconds. */
export interface PracticeQuestion {
  phase: "ask" | "split" | "shown" | "right" | "taken";
  form: "typed" | "factor" | "division";
  a: number;
  b: number | null;
  product: number | null;
  building: PracticeBuilding | null;
  cut: [number, number] | null;
  wrong: number | null;
  slip: string | null;
  known: boolean;
  elapsed: number;
}

/** `mended` counts the misses put right at the second try. */
export interface PracticeResult {
  right: number;
  mended: number;
  missed: [number, number][];
}

/** `marks` has one for each question so far: right first time, or null during a check. `children` are those in the answers that were passed in, and `seconds` is a check's limit. The browser may have the player's town under any of her `names`. */
export interface PracticeView {
  revision: number;
  player: string;
  names: string[];
  children: string[];
  mayChange: boolean;
  isUnderWay: boolean;
  tables: number[];
  chosen: number[];
  town: TownView;
  news: TownNews | null;
  bigTop: BigTop | null;
  length: number;
  seconds: number | null;
  marks: (boolean | null)[];
  question: PracticeQuestion | null;
  result: PracticeResult | null;
  mayLeave?: boolean;
}

/** `check` is the right and the asked in the latest tables check. */
export interface ProgressChild {
  row: number;
  town: TownPlot[];
  days: ProgressDay[];
  slips: ProgressSlip[];
  check: [number, number] | null;
}

export interface ProgressDay {
  day: string;
  known: number;
  right: number;
  seconds: number | null;
}

export interface ProgressGroup {
  rows: number[];
  facts: [number, number][];
}

/** One child. `levels` has a letter for each of the class's facts: see LETTERS. `tries` are the first tries within the dates, `right` the share of the recent ones that were right, and `line` the facts known at even steps through the dates. */
export interface ProgressRow {
  name: string | Phrase;
  levels: string;
  known: number;
  tries: number;
  right: number | null;
  seconds: number | null;
  line: number[];
  need: "slump" | "struggling" | "slow" | null;
  weak: [number, number][];
}

export interface ProgressSlip {
  a: number;
  b: number;
  answer: number;
  slip: string;
  times: number;
}

/** `remarks` are about the files last dropped. `hasFiles` is false on an exported page. `results` are there while they are on show. In a class, the `listed` rows can be sent work. */
export interface ProgressView {
  span: [string, string] | null;
  facts: [number, number][];
  rows: ProgressRow[];
  needy: number[];
  groups: ProgressGroup[];
  child: ProgressChild | null;
  remarks: (string | Phrase)[];
  strangers: Strangers | null;
  hasFiles: boolean;
  hasResults: boolean;
  results: ResultsView | null;
  listed: number[];
  file: SentFile | null;
}

/** The `url` holds the secret that lets a window work the wall. */
export interface ProjectorLink {
  url: string;
  isOpen: boolean;
}

/** It holds no name. There is no `wall` for a window that lacks the room's key. */
export interface ProjectorView {
  wall: WallView | null;
  entrance: Entrance | null;
  here: number;
  listed: number;
  parts: PartView[];
}

/** Children who can be chosen in one press. Only a saved group has a `title`. */
export interface PupilSet {
  kind: "stuck" | "done" | "saved" | "else";
  title: string;
  pupils: string[];
}

/** While it is `held`, there is no part. */
export interface PupilView {
  phase: "new" | "code" | "removed" | "locked" | "names" | "elsewhere" | "seated";
  names: NameCard[];
  me: NameCard | null;
  asked: NameRequest | null;
  held: "paused" | "unsaved" | null;
  next: string | null;
  parts: PartView[];
}

/** A position that was set up in code has the `level` 0. Another `seed` deals another. */
export interface PuzzleForm {
  game: string;
  level: number;
  seed: number;
  prompt: string;
}

/** `written` and `why` are about the turn on the board. `finds` is for the goal "every". */
export interface PuzzleView {
  revision: number;
  prompt: string;
  phase: "trying" | "wrong" | "found" | "solved" | "showing" | "shown";
  written: string;
  why: Phrase | null;
  finds: Find[];
  mayShow: boolean;
  typeset: Record<string, (MathNode | string)[]>;
  parts: PartView[];
}

/** The `kind` says which of `answer` and `choices` counts. Semicolons part several numbers. */
export interface QuestionForm {
  kind: "typed" | "choice" | "several" | "drawing";
  prompt: string;
  answer: string;
  choices: ChoiceRow[];
  hint: string;
  explain: string;
  replies: ReplyRow[];
  tries: number;
  hasPaper: boolean;
}

export interface QuestionLimits {
  letters: number;
  choices: number;
  replies: number;
  tries: number;
}

/** A `hint` and a `reply` come after a miss; the `solution` and `explain`, at the end. `tries` are everyone's, and `missed` those of the `player` whose turn it is. */
export interface QuestionView {
  prompt: string;
  host: number;
  player: string | null;
  partners: string[];
  form: "number" | "numbers" | "choice" | "choices" | "open" | "drawing" | "words";
  hasSigns: boolean;
  hasRemainder: boolean;
  choices: string[];
  draft: Draft;
  still: boolean;
  recalled: Recalled | null;
  tries: string[][];
  missed: string[][];
  said: string | null;
  each: Said[];
  done: boolean;
  correct: boolean | null;
  remark: string;
  reply: string | null;
  hint: string | null;
  solution: string | null;
  explain: string | null;
  quiz: "underWay" | "over" | null;
  mayHandIn: boolean;
  typeset: Record<string, (MathNode | string)[]>;
  parts: PartView[];
}

/** What the form for a question starts from, and what Python makes of it as it is now. */
export interface QuickQuestion {
  blank: QuestionForm;
  limits: QuestionLimits;
  reading: Phrase | null;
  problem: Phrase | null;
  keptIn: string | null;
}

/** The `review` is in no view until the quiz has been handed in. */
export interface QuizView {
  skipped: Skipped[];
  review: Reviewed[] | null;
}

/** A card that the chip can take. A double move turns on the cell `via`. */
export interface Reach {
  cell: [number, number];
  via: [number, number] | null;
}

export interface Recallable {
  key: string;
  step: number;
}

export interface Recalled {
  prompt: string;
  said: string;
  each: Said[];
  typeset: Record<string, (MathNode | string)[]>;
}

/** A pair that was dealt and may not be played. `why` is the game's own reason, if any. */
export interface Refused {
  cards: [number, number];
  why: string | null;
}

export interface Remark {
  area: "arithmetic" | "choices" | "luck" | "turning";
  text: Phrase;
  seat?: number;
}

export interface RemovedDevice {
  device: string;
  name: string;
}

export interface Replaced {
  id: string;
  saved: number | null;
}

export interface ReplyRow {
  mistake: string;
  reply: string;
}

/** One response, and the rows of those who gave it first. */
export interface ResultsBar {
  text: string | Phrase;
  correct: boolean | null;
  key: string;
  rows: number[];
}

/** The open cell. It has no `topic` if it is a question of a check that was never asked. */
export interface ResultsCell {
  row: number;
  column: number;
  topic: string | null;
  prompt: string;
  tries: ResultsTry[];
  sketch: ResultsSketch | null;
}

/** `unfinished` are rows. `unshown` counts the questions beyond those that a grid holds. */
export interface ResultsGrid {
  run: ResultsRun;
  rows: ResultsRow[];
  topics: ResultsTopic[];
  outOf: number;
  unfinished: number[];
  unshown: number;
  spread: ResultsSpread | null;
  cell: ResultsCell | null;
}

/** A child's `nth` sitting. `marks` has a letter for each question: see LETTERS. Only a child who `isListed` can be sent anything. `score` is None if they did nothing. */
export interface ResultsRow {
  key: string;
  name: string | Phrase;
  nth: number;
  marks: string;
  score: number | null;
  change: number | null;
  isListed: boolean;
}

/** It is the `nth` with its title on its day. In a check each child is asked other facts. */
export interface ResultsRun {
  key: string;
  title: string | Phrase;
  day: string | null;
  nth: number;
  isCheck: boolean;
  isHomework: boolean;
}

export interface ResultsSketch {
  svg: string;
  way: string;
}

/** The open topic. `missed` and `notDone` are rows, and `sketches` go by the rows' keys. */
export interface ResultsSpread {
  topic: string;
  prompt: string;
  solution: string | null;
  bars: ResultsBar[];
  missed: number[];
  notDone: number[];
  sketches: Record<string, ResultsSketch>;
}

export interface ResultsTabView {
  runs: ResultsRun[];
  grid: ResultsGrid | null;
  maySend: boolean;
  file: SentFile | null;
  remarks: (string | Phrase)[];
  strangers: Strangers | null;
}

/** A question, or in a check a fact that was missed, with the letters of the first sittings. */
export interface ResultsTopic {
  key: string;
  prompt: string;
  step: string;
  marks: string;
}

export interface ResultsTry {
  text: string | Phrase;
  correct: boolean | null;
}

/** `runs` has the latest first. */
export interface ResultsView {
  runs: ResultsRun[];
  grid: ResultsGrid | null;
  maySend: boolean;
  file: SentFile | null;
}

/** The moments and totals are those of the first `judged` moves. */
export interface ReviewView {
  judged: number;
  race: number[][];
  moments: number[];
  unit: string;
  topics: ("arithmetic" | "choices" | "luck")[];
  totals: (Record<"arithmetic" | "choices" | "luck", number>)[];
  estimates: Record<"arithmetic" | "choices" | "luck", boolean>;
  move: ReviewedMove | null;
  missed: number[];
  facts: string[][];
  remarks: Remark[];
}

/** One question of a quiz that is over. One that was skipped has no `answers` or `drawing`. */
export interface Reviewed {
  step: number;
  prompt: string;
  answers: ReviewedAnswer[];
  drawing: [PaperView, number[][]] | null;
  solution: string | null;
  explain: string | null;
  isChosen: boolean;
  typeset: Record<string, (MathNode | string)[]>;
}

export interface ReviewedAnswer {
  name: string;
  said: string;
  correct: boolean | null;
  reply: string | null;
}

export interface ReviewedMove {
  seat: number | null;
  text: Phrase;
  marks: Marks;
}

/** `isLed` is null unless the teacher may pace it. */
export interface Running {
  name: string;
  title: string;
  pupils: number;
  isLed: boolean | null;
}

export interface Said {
  name: string;
  said: string;
}

/** What one or more children gave as their first try. */
export interface Saying {
  key: string;
  words: string;
  pupils: number;
  names: string[];
  isRight: boolean | null;
}

export interface Seat {
  name: string | Phrase;
  shortName: string | Phrase;
  bot: boolean;
  score: number;
  mayHint: boolean;
}

/** A file for the browser to save. Its content is in base 64. */
export interface SentFile {
  name: string;
  content: string;
}

export interface Shape {
  length: number;
  stars: number[];
  four_cards: number[];
  jumps: Record<number, number>;
}

/** Buildings with their arithmetic. A wrong try also has its seat and its number. */
export interface Shown {
  buildings: number[][];
  total: number;
  target: number | null;
  seat?: number;
  attempt?: number;
}

export interface Skipped {
  step: number;
  prompt: string;
  typeset: Record<string, (MathNode | string)[]>;
}

/** One step. `html` is made from Markdown, `figures` are data addresses, `parts` are numbers. What comes `after` its questions is in no view until they are answered. */
export interface Slide {
  title: string;
  html: string;
  words: string;
  figures: string[];
  parts: number[];
  path: "main" | "easier" | "harder";
  after?: Passage;
}

/** The chances of `turns` and `landings` are both by their number, from 1. */
export interface Solved {
  mean: number;
  turns: number[];
  landings: number[];
}

/** The `others` gave answers that have no bar, such as words of their own. */
export interface Spread {
  prompt: string;
  bars: SpreadBar[];
  others: number;
  answered: number;
  pupils: number;
  solution: string | null;
  isChosen: boolean;
  typeset: Record<string, (MathNode | string)[]>;
}

export interface SpreadBar {
  text: string;
  pupils: number;
  isRight: boolean | null;
}

/** What a step does not have is null. `recalls` is the key of an earlier question, or "". */
export interface StepForm {
  key: string;
  title: string;
  texts: TextForm[];
  question: QuestionForm | null;
  recalls: string;
  puzzle: PuzzleForm | null;
  switches: Record<string, boolean>;
  tables: number[] | null;
  locked: number[] | null;
}

/** A step in the row of them all. A `sketch` is SVG. */
export interface StepTile {
  key: string;
  title: string;
  path: "main" | "easier" | "harder";
  sort: "text" | "question" | "picture" | "game" | "puzzle" | "code";
  glimpse: string;
  sketch: string | null;
  isUnfinished: boolean;
  mayMove: boolean;
}

export interface Stop {
  title: string;
  path: "main" | "easier" | "harder";
}

/** `beganAt` counts the moves that the game had when it was first shown. */
export interface StoredGame {
  game: Record<string, unknown>;
  notes: StoredNotes;
  settings: Record<string, unknown>;
  beganAt: number;
}

/** `asked` has the ids of a game's answers, and `renamed` the seats of any under an old name. */
export interface StoredNotes {
  asked: string[];
  questions: Record<string, OpenQuestion>;
  renamed?: Record<string, number>;
}

/** A name in the files that is not on the class list, and the pupil whose it `likely` is. */
export interface Stranger {
  name: string;
  answers: number;
  likely: string | null;
}

export interface Strangers {
  names: Stranger[];
  pupils: string[];
}

export interface Taken {
  start: [number, number];
  via: [number, number] | null;
  card: number;
}

export interface Team {
  name: string | Phrase;
  score: number;
  pupils: number;
}

/** A match, and how many found it. With no buildings, it says that there is none. */
export interface TeamBuild {
  buildings: number[][];
  pupils: number;
}

export interface TeamsPupil {
  team: number;
  found: number[][][];
  mistake: Shown | null;
  again: boolean;
  mayTry: boolean;
}

/** `me` is null on the projector. There `building` counts who has scored on this card. */
export interface TeamsView {
  phase: "ready" | "building" | "shown" | "over";
  card: number;
  left: number;
  table: number[];
  target: number | null;
  teams: Team[];
  builds: TeamBuild[];
  building: number;
  me: TeamsPupil | null;
}

/** The `description` is of its uploaded picture, and null if it has none. */
export interface TextForm {
  text: string;
  description: string | null;
}

/** `marks` are the latest tries, and `outcomes` are of the questions on their screen. */
export interface Tile {
  name: string;
  picture: number;
  state: "absent" | "away" | "here" | "idle" | "stuck" | "done";
  activity: string | null;
  where: string | Phrase | null;
  marks: boolean[];
  outcomes: ("open" | "right" | "second" | "wrong" | "answered")[];
  mates: string[];
}

/** `rings` has the spaces that each product moves, from 1. */
export interface TimesTableView {
  most: number;
  colours: string[];
  rings: number[];
}

export interface TitleView {
  offered: Offered;
  choices: Choices;
  seed: string;
  line: string | null;
  problem: Phrase | null;
  inHand: InHand | null;
}

/** The chances of each total of several moves, from 1. Their ways are too many to write. */
export interface Totals {
  shares: number[];
  mean: number;
}

/** `lit` is the greatest share of its windows that it has had. It `isAsking` for a visit. */
export interface TownHouse {
  a: number;
  b: number;
  street: number;
  lit: number;
  resident: "penguin" | "clown" | "fox" | "elephant" | "panda" | "juggler" | "giraffe" | "lion" | "owl" | "acrobat" | "seal" | "horse" | "monkey" | "strongman" | "tortoise" | "trapeze" | "pig" | "ringmaster" | "bear" | "flamingo" | "hedgehog" | "dragon" | null;
  paint: "red" | "orange" | "green" | "teal" | "blue" | "purple" | "pink";
  roof: "gable" | "dome" | "turrets" | "stripes" | "steps" | "crown";
  garden: "balloons" | "tree" | "icecream" | "swing" | "flowers" | "pond" | "carousel" | "kite" | "slide" | "fountain" | "train" | "snowman" | "windmill" | "wheel" | "toadstool" | "boat" | "castle" | "rainbow" | "airship" | "rocket" | "tent" | null;
  isAsking: boolean;
}

/** What one round has changed. The buildings that have `risen` are new, or have more light. */
export interface TownNews {
  risen: [number, number][];
  lit: [number, number][];
  movedIn: [number, number][];
  present: "balloons" | "tree" | "icecream" | "swing" | "flowers" | "pond" | "carousel" | "kite" | "slide" | "fountain" | "train" | "snowman" | "windmill" | "wheel" | "toadstool" | "boat" | "castle" | "rainbow" | "airship" | "rocket" | "tent" | null;
  guest: "penguin" | "clown" | "fox" | "elephant" | "panda" | "juggler" | "giraffe" | "lion" | "owl" | "acrobat" | "seal" | "horse" | "monkey" | "strongman" | "tortoise" | "trapeze" | "pig" | "ringmaster" | "bear" | "flamingo" | "hedgehog" | "dragon" | null;
  parades: number[];
  isBest: boolean;
}

/** It is `lit` and painted as the child sees it, and its `level` is how its fact stands now. A building that is "forgotten" keeps its lights, though its fact has been missed since. */
export interface TownPlot {
  a: number;
  b: number;
  lit: number;
  paint: "red" | "orange" | "green" | "teal" | "blue" | "purple" | "pink";
  level: "learning" | "slow" | "secure" | "forgotten" | "unmet";
}

/** It counts all the buildings of its table, of which some stand in other streets. */
export interface TownStreet {
  table: number;
  lit: number;
  total: number;
}

/** There is a house for each fact that was met, of those `planned`. */
export interface TownView {
  houses: TownHouse[];
  streets: TownStreet[];
  planned: number;
  rounds: number;
  presents: ("balloons" | "tree" | "icecream" | "swing" | "flowers" | "pond" | "carousel" | "kite" | "slide" | "fountain" | "train" | "snowman" | "windmill" | "wheel" | "toadstool" | "boat" | "castle" | "rainbow" | "airship" | "rocket" | "tent")[];
  guests: ("penguin" | "clown" | "fox" | "elephant" | "panda" | "juggler" | "giraffe" | "lion" | "owl" | "acrobat" | "seal" | "horse" | "monkey" | "strongman" | "tortoise" | "trapeze" | "pig" | "ringmaster" | "bear" | "flamingo" | "hedgehog" | "dragon")[];
  hasMorePresents: boolean;
  best: number;
  paints: ("red" | "orange" | "green" | "teal" | "blue" | "purple" | "pink")[];
  roofs: ("gable" | "dome" | "turrets" | "stripes" | "steps" | "crown")[];
}

/** Two steps between which a seat's chance leapt. */
export interface TurningPoint {
  start: number;
  end: number;
  seat: number;
  before: number;
  after: number;
}

/** Something queued, and the `pupils` who have yet to get it. */
export interface Waiting {
  run: string;
  title: string;
  pupils: string[];
}

/** `run` is that of the activity, and `isMarked` says that the right answer is given away. */
export interface WallView {
  run: string | null;
  showing: "activity" | "answers" | "ways" | "entrance";
  spread: Spread | null;
  isMarked: boolean;
  exhibits: Exhibit[];
}

/** Alike pictures. One that `isCovered` is not shown until the teacher asks. */
export interface Way {
  words: string;
  pupils: number;
  pieces: Piece[];
  isCovered: boolean;
}

export interface WindowsView {
  numbers: NumberView[];
  isChoosing: boolean;
}

/** One digit of a line, with the `carry` that came into its column. `row` counts the picture's rows of parts, if one of them gave it. `says` explains the step. */
export interface WrittenDigit {
  text: string;
  carry: number;
  row: number | null;
  says: Phrase | null;
}

/** The whole first number times `by`, which is one column of the picture's parts. */
export interface WrittenLine {
  by: number;
  column: number;
  digits: WrittenDigit[];
}

/** A multiplication as it is set out on paper. One line alone needs no `total`. */
export interface WrittenMethod {
  a: number;
  b: number;
  lines: WrittenLine[];
  total: WrittenDigit[];
}

export interface AreaModelSettings {
  language: string;
  a: number;
  b: number;
  a_parts: number[] | null;
  b_parts: number[] | null;
  method: string;
  blocks: boolean | null;
  show_partials: boolean;
  show_product: boolean;
  show_controls: boolean | string[];
}

export const AreaModelSettings = ["language", "a", "b", "a_parts", "b_parts", "method", "blocks", "show_partials", "show_product", "show_controls"];

export interface BoardDesignerSettings {
  language: string;
  length: number;
  stars: number[];
  four_cards: number[];
  jumps: Record<number, number>;
  ranks: number[] | Record<number, number>;
}

export const BoardDesignerSettings = ["language", "length", "stars", "four_cards", "jumps", "ranks"];

export interface BuildingSettings {
  language: string;
  a: number;
  b: number;
  crossed: boolean;
  angle: number | null;
  offset: [number, number] | null;
  theme: string;
  copies: number;
  grouping: string;
  show_factors: boolean;
  show_windows: boolean;
  show_product: boolean;
  show_controls: boolean | string[];
}

export const BuildingSettings = ["language", "a", "b", "crossed", "angle", "offset", "theme", "copies", "grouping", "show_factors", "show_windows", "show_product", "show_controls"];

export interface CircusSettings {
  language: string;
  chances: boolean;
  review_step: number | null;
  hints: number | number[] | Record<string, number>;
  pace: number;
  paused: boolean;
  ask: boolean | string | null | (boolean | string | null)[] | Record<string, boolean | string | null>;
}

export const CircusSettings = ["language", "chances", "review_step", "hints", "pace", "paused", "ask"];

export interface ClassroomSettings {
  language: string;
  hide_names: boolean;
}

export const ClassroomSettings = ["language", "hide_names"];

export interface ConstructionSettings {
  language: string;
  chances: boolean;
  review_step: number | null;
  hints: number | number[] | Record<string, number>;
  pace: number;
  paused: boolean;
}

export const ConstructionSettings = ["language", "chances", "review_step", "hints", "pace", "paused"];

export interface CourseSettings {
  language: string;
}

export const CourseSettings = ["language"];

export interface DivisionSettings {
  language: string;
  n: number;
  by: number;
  meaning: string;
  floors: number[];
  left_over: number;
  show_counts: boolean;
  show_result: boolean;
  show_hints: boolean;
  show_controls: boolean;
}

export const DivisionSettings = ["language", "n", "by", "meaning", "floors", "left_over", "show_counts", "show_result", "show_hints", "show_controls"];

export interface EditorSettings {
  language: string;
}

export const EditorSettings = ["language"];

export interface FractionCardsSettings {
  language: string;
  a: string;
  b: string;
  a_clear: number[] | null;
  b_clear: number[] | null;
  crossed: boolean;
  reading: string;
  drops: number;
  trial: number;
  seed: number | null;
  show_factors: boolean;
  show_panes: boolean;
  show_product: boolean;
  show_controls: boolean | string[];
}

export const FractionCardsSettings = ["language", "a", "b", "a_clear", "b_clear", "crossed", "reading", "drops", "trial", "seed", "show_factors", "show_panes", "show_product", "show_controls"];

export interface HopsSettings {
  language: string;
  hops: number[];
  length: number;
  hopped: number[] | null;
  locked: number[];
  reading: string;
  show_factors: boolean;
  show_product: boolean;
  show_numbers: boolean;
  show_meetings: boolean;
  show_comparison: boolean;
  show_controls: boolean | string[];
}

export const HopsSettings = ["language", "hops", "length", "hopped", "locked", "reading", "show_factors", "show_product", "show_numbers", "show_meetings", "show_comparison", "show_controls"];

export interface ISeeSettings {
  language: string;
  chances: boolean;
  review_step: number | null;
  hints: number | number[] | Record<string, number>;
  pace: number;
  paused: boolean;
  seconds: number | null | (number | null)[] | Record<string, number | null>;
}

export const ISeeSettings = ["language", "chances", "review_step", "hints", "pace", "paused", "seconds"];

export interface LauncherSettings {
  language: string;
}

export const LauncherSettings = ["language"];

export interface LessonSettings {
  language: string;
  step: number;
  _ended: boolean;
}

export const LessonSettings = ["language", "step", "_ended"];

export interface MoveLengthsSettings {
  language: string;
  cards: number;
  pick: string;
  ranks: number[] | Record<number, number>;
  moves: number;
  predict: boolean;
  prediction: Record<number, number>;
  tally: Record<number, number>;
  pinned: HandSetup | null;
  show: string;
  bar: number | null;
  seed: number | null;
}

export const MoveLengthsSettings = ["language", "cards", "pick", "ranks", "moves", "predict", "prediction", "tally", "pinned", "show", "bar", "seed"];

export interface PaperSettings {
  language: string;
  strokes: number[][];
}

export const PaperSettings = ["language", "strokes"];

export interface PlaySettings {
  language: string;
  chances: boolean;
  review_step: number | null;
  hints: number | number[] | Record<string, number>;
  pace: number;
  paused: boolean;
}

export const PlaySettings = ["language", "chances", "review_step", "hints", "pace", "paused"];

export interface PracticeSettings {
  language: string;
  tables: number[];
  questions: number;
  check: boolean;
  seed: number | null;
}

export const PracticeSettings = ["language", "tables", "questions", "check", "seed"];

export interface ProgressSettings {
  language: string;
  hide_names: boolean;
  first: string | null;
  last: string | null;
}

export const ProgressSettings = ["language", "hide_names", "first", "last"];

export interface ProjectorSettings {
  language: string;
}

export const ProjectorSettings = ["language"];

export interface PupilSettings {
  language: string;
}

export const PupilSettings = ["language"];

export interface PuzzleSettings {
  language: string;
  player: string | null;
}

export const PuzzleSettings = ["language", "player"];

export interface QuestionSettings {
  language: string;
  player: string | null;
}

export const QuestionSettings = ["language", "player"];

export interface ResultsSettings {
  language: string;
  hide_names: boolean;
}

export const ResultsSettings = ["language", "hide_names"];

export interface TeamsSettings {
  language: string;
}

export const TeamsSettings = ["language"];

export interface TimesTableSettings {
  language: string;
  size: number;
  colour: string;
  colours: [number, number, string][];
  multiple: number;
  hidden: boolean;
  revealed: [number, number][];
  product: number | null;
  show_controls: boolean;
}

export const TimesTableSettings = ["language", "size", "colour", "colours", "multiple", "hidden", "revealed", "product", "show_controls"];

export interface WindowsSettings {
  language: string;
  n: number;
  rows: number | null;
  split: number;
  split_by: string;
  show_factors: boolean;
  show_windows: boolean;
  show_product: boolean;
  show_controls: boolean | string[];
}

export const WindowsSettings = ["language", "n", "rows", "split", "split_by", "show_factors", "show_windows", "show_product", "show_controls"];

export type Intent =
  | { type: "add_class"; name: string }
  | { type: "add_facts"; facts: [number, number][] }
  | { type: "add_step"; kind: string; upload?: string | null }
  | { type: "again" }
  | { type: "answer"; given: string; seconds: number }
  | { type: "answer"; given: string[]; tries: number; seconds?: number | null }
  | { type: "back" }
  | { type: "begin"; visit?: [number, number] | null }
  | { type: "board"; activity: string }
  | { type: "bot" }
  | { type: "branch"; step: number }
  | { type: "bring_back_lesson"; what: string }
  | { type: "build"; buildings: number[][]; target: number; seconds?: number | null }
  | { type: "build"; seat: number; buildings: number[][]; card?: number | null; late?: boolean; seconds?: number | null }
  | { type: "chances"; shown: boolean }
  | { type: "child"; row: number | null }
  | { type: "choose"; choices: Choices }
  | { type: "choose"; pupils: string[] | null }
  | { type: "choose_way"; words: string }
  | { type: "claim"; seat: number; card?: number | null }
  | { type: "close_editor"; is_sent: boolean }
  | { type: "consider"; picked: Picked; pupils?: string[] | null }
  | { type: "copy_lesson"; what: string }
  | { type: "copy_step"; key: string }
  | { type: "deal"; n: number }
  | { type: "decorate"; a: number; b: number; resident: "penguin" | "clown" | "fox" | "elephant" | "panda" | "juggler" | "giraffe" | "lion" | "owl" | "acrobat" | "seal" | "horse" | "monkey" | "strongman" | "tortoise" | "trapeze" | "pig" | "ringmaster" | "bear" | "flamingo" | "hedgehog" | "dragon" | null; paint: "red" | "orange" | "green" | "teal" | "blue" | "purple" | "pink" | null; roof: "gable" | "dome" | "turrets" | "stripes" | "steps" | "crown" | null; garden: "balloons" | "tree" | "icecream" | "swing" | "flowers" | "pond" | "carousel" | "kite" | "slide" | "fountain" | "train" | "snowman" | "windmill" | "wheel" | "toadstool" | "boat" | "castle" | "rainbow" | "airship" | "rocket" | "tent" | null; again?: boolean }
  | { type: "delete_lesson"; what: string }
  | { type: "delete_step"; key: string }
  | { type: "demonstrate" }
  | { type: "device"; pupil: string; action: "free" | "remove" }
  | { type: "download"; pupil: string | null }
  | { type: "draft"; draft: Draft; tries: number }
  | { type: "drawn" }
  | { type: "edit"; form: StepForm }
  | { type: "edit_lesson"; what: string }
  | { type: "enter"; device: string; code: string; name?: string | null }
  | { type: "erase"; pupil: string }
  | { type: "file"; name: string; content: string }
  | { type: "find"; card: number; buildings: number[][]; seconds: number }
  | { type: "find_classes" }
  | { type: "finish" }
  | { type: "forward_exhibit"; key: string }
  | { type: "gallery_step"; step: number }
  | { type: "give_up"; seat?: number | null; card?: number | null; seconds?: number | null }
  | { type: "gradebook"; ending: "xlsx" | "csv" }
  | { type: "hello" }
  | { type: "hint"; seat: number }
  | { type: "homework"; picked: Picked; pupils: string[] | null; fresh?: boolean }
  | { type: "homework_address"; address: string }
  | { type: "homework_file"; what: "page" | "slips" | "links"; address: string; paper?: string }
  | { type: "hurry"; run: string }
  | { type: "identify"; found: Identity[] }
  | { type: "keep_question"; question: QuestionForm }
  | { type: "language"; language: string }
  | { type: "lead"; is_led: boolean }
  | { type: "leave" }
  | { type: "let_back"; device: string }
  | { type: "list"; text: string }
  | { type: "list_columns"; sheet: number; columns: number[] | null }
  | { type: "list_rows"; rows: number[] | null }
  | { type: "lock"; locked: boolean }
  | { type: "mark"; is_marked: boolean }
  | { type: "merge"; pupil: string; into: string }
  | { type: "more" }
  | { type: "move"; cards: number[]; piece: number | null; product?: number | string | null; seconds?: number | null }
  | { type: "move"; number: number }
  | { type: "move_on" }
  | { type: "move_step"; key: string; to: number }
  | { type: "name"; name: string }
  | { type: "name_class"; name: string }
  | { type: "names"; names: string[] }
  | { type: "new"; first?: number | null }
  | { type: "new_code" }
  | { type: "new_lesson"; title: string }
  | { type: "next" }
  | { type: "next"; phase: "ready" | "building" | "shown" | "over"; card: number }
  | { type: "noted" }
  | { type: "open"; text: string }
  | { type: "open_room"; way: string | null; jupyter: string }
  | { type: "pace"; pace: number }
  | { type: "part"; number: number; message: unknown }
  | { type: "pass" }
  | { type: "pause"; paused: boolean }
  | { type: "pick"; lesson: number | null }
  | { type: "pick"; name: string }
  | { type: "pick_exhibit"; key: string }
  | { type: "place"; place: number[] | null }
  | { type: "practise" }
  | { type: "preview"; showing: "step" | "picture" | "lesson" }
  | { type: "print"; what: "cards" | "sheets" | "answers"; paper: string }
  | { type: "queue"; picked: Picked; pupils: string[] | null; fresh?: boolean | null }
  | { type: "quiz_on_facts"; facts: [number, number][]; is_sent: boolean }
  | { type: "quiz_on_missed" }
  | { type: "read" }
  | { type: "recall" | "resume"; entries: unknown[] }
  | { type: "redo" }
  | { type: "rename"; pupil: string; name: string }
  | { type: "request"; number: number; let_in: boolean }
  | { type: "results"; run: string; topic?: string | null; row?: string | null; column?: number }
  | { type: "retry" }
  | { type: "review"; step: number | null }
  | { type: "save_group"; title: string; pupils: string[] }
  | { type: "select"; key: string }
  | { type: "send"; picked: Picked | null; pupils: string[] | null; fresh?: boolean | null; pairing?: "like" | "unlike" | "hand" | null; pairs?: string[][] | null }
  | { type: "send_to"; run: string; rows: string[] }
  | { type: "send_to_group"; number: number }
  | { type: "set_picture"; key: string; kind: string | null }
  | { type: "set_quiz"; is_quiz: boolean }
  | { type: "set_up_picture"; kind: string | null }
  | { type: "set_upload"; key: string; text: number; content: string | null }
  | { type: "shortcut"; is_wanted: boolean }
  | { type: "show" }
  | { type: "show_next"; revision: number }
  | { type: "show_results"; wanted: boolean }
  | { type: "show_tray" }
  | { type: "shut_room" }
  | { type: "start"; choices: Choices }
  | { type: "step"; step: number }
  | { type: "switch_class"; folder: string }
  | { type: "tab"; tab: "join" | "send" | "pupils" | "ways" | "board" | "results" | "progress" }
  | { type: "tables"; tables: number[] }
  | { type: "take"; row: number; column: number }
  | { type: "take_back_homework" }
  | { type: "timeout"; seat: number; card?: number | null; seconds?: number | null }
  | { type: "town" }
  | { type: "turn" }
  | { type: "turn"; is_sideways: boolean }
  | { type: "uncover" }
  | { type: "undo" }
  | { type: "unqueue"; run: string }
  | { type: "upload"; name: string; content: string; start?: number; is_last?: boolean }
  | { type: "wall"; showing: "activity" | "answers" | "ways" | "entrance" }
  | { type: "watch"; pupil: string | null };
