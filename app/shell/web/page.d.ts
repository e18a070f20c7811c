// The compiled program, as main_browser.cpp binds it. Positions are in the canvas's own pixels.

interface Page {
  startGraphics(): boolean;
  arrive(draft: string, language: string, fragment: string): void;
  offerLesson(fragment: string): void;
  frame(width: number, height: number, pixelRatio: number, now: number): number;
  addressIsCurrent(): boolean;
  language(): string;

  pointerMoved(x: number, y: number): void;
  pointerButton(down: boolean, secondary: boolean, byTouch: boolean): void;
  pointerLeft(): void;
  pointerCancelled(): void;
  pinch(fromX: number, fromY: number, toX: number, toY: number, factor: number): void;
  moveFocus(id: string): void;
  act(now: number): void;
  copied(done: boolean, now: number): void;
  followSystem(dark: boolean, lessMotion: boolean): void;
  /** A `AccessibilityTree` as JSON. */
  accessibilityTree(): string;
  wheel(steps: number): void;
  /** Returns whether Raystep acts on the key. */
  key(name: string, code: string, shift: boolean, ctrl: boolean): boolean;
  /** Gives the focused field its whole text, and its selection in code points. */
  editField(text: string, anchor: number, caret: number): void;
  editedField(): EditedField | null;
  /** A file, or a paste if there is no name. */
  receive(bytes: string | Uint8Array, name: string): void;
  receiveFiles(contents: Uint8Array[], names: string[]): void;
  clipboardRefused(): void;
  pageNotSaved(): void;
  pictureNotStored(): void;
  /** With no bytes if the browser no longer has it. */
  restorePicture(checksum: string, bytes: Uint8Array): void;

  leaveDraft(): void;
  /** Writes the draft at once. Returns false if closing the tab would lose work. */
  keepWork(): boolean;

  /** A canvas has no elements, so these tell a script where to point. */
  placeOfControl(id: string): [number, number] | null;
  placeOfScreenKey(character: number): [number, number] | null;
  showsWholeGrid(): boolean;
  placeOfPoint(x: number, y: number): [number, number];
}

interface EditedField {
  id: string;
  text: string;
  anchor: number;
  caret: number;
  hasScreenKeyboard: boolean;
}

type FieldElement = HTMLInputElement | HTMLTextAreaElement;

interface TreeItem {
  id: string;
  role: string;
  name: string;
  selected?: boolean;
  enabled?: boolean;
  multiline?: boolean;
  value?: string;
  /** A slider's least, present and greatest number. */
  range?: number[] | null;
  box?: number[];
}

interface AccessibilityTree {
  items: TreeItem[];
  dialog: string | null;
  focus: string;
  editing: boolean;
  tables: {caption: string, rows: string[][]}[];
  activity: string;
  cell: string;
}

interface Program {
  Page: new (services: PageServices) => Page;
  maxFileBytes: number;
  listStoredFiles(): void;
}

declare function loadRaystep(imports: {
  files: StoredFiles,
  instantiateWasm(imports: WebAssembly.Imports, done: (made: WebAssembly.Instance) => void): unknown,
}): Promise<Program>;

interface Window {
  raystep: Page;
}
