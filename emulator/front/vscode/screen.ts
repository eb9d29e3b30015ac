// Draws the Hawk's display as text for a terminal.  It knows nothing of VS Code.
//
//     const screen = new Screen();
//     screen.resize({ rows: 12, columns: 100 });
//     screen.show(picture);
//     write(screen.paint());
//
// A terminal tab is often smaller than the display.  It is then a window on the display, which
// moves to wherever the program writes, and its last row says so if any text is out of sight.

export interface Size {
  rows: number;
  columns: number;
}

/** The body of the event `hawk/display`. */
export interface Picture extends Size {
  lines: string[];
}

const CSI = "\x1b[";
const HIDE_CURSOR = `${CSI}?25l`;
const NO_WRAPPING = `${CSI}?7l`;
const ERASE_ROW = `${CSI}2K`;
const ERASE_SCROLLBACK = `${CSI}3J`;
const INVERSE = `${CSI}7m`;
const PLAIN = `${CSI}0m`;

/** A cell holds printable ASCII.  Anything else could act on the terminal. */
function printable(line: string): string {
  return line.replace(/[^ -~]/g, "?");
}

/** The part of one axis that can be seen. */
class Window {
  start = 0;
  length = 0;
  total = 0;

  get end(): number {
    return Math.min(this.start + this.length, this.total);
  }

  moveTo(start: number): void {
    this.start = Math.max(0, Math.min(start, this.total - this.length));
  }

  fit(length: number, total: number): void {
    this.length = length;
    this.total = total;
    this.moveTo(this.start);
  }

  /** Stays still if it can, as it must while Life changes more than it could show. */
  follow(changes: Set<number>): void {
    const places = [...changes].sort((a, b) => a - b);
    const first = places[0];
    const last = places.at(-1);
    if (first === undefined || last === undefined) {
      return;
    }

    const isSeen = (place: number): boolean => place >= this.start && place < this.end;
    const room = this.length - (last - first + 1);
    if (room >= 0 && !places.every(isSeen)) {
      this.moveTo(first - Math.floor(room / 2));
    } else if (!places.some(isSeen)) {
      this.moveTo(first);
    }
  }
}

export class Screen {
  private terminal: Size = { rows: 24, columns: 80 };
  private picture: Picture = { rows: 0, columns: 0, lines: [] };
  private readonly rows = new Window();
  private readonly columns = new Window();
  private changes = { rows: new Set<number>(), columns: new Set<number>() };

  /** What each row of the terminal holds, so that only the rows that change are sent. */
  private painted: string[] = [];

  /** False while the user has scrolled the window. */
  isFollowing = true;

  /** Our own words for the last row, if there is room. */
  hint = "";

  get hidesRows(): boolean {
    const { start, end } = this.rows;
    return this.picture.lines.some(
      (line, row) => (row < start || row >= end) && line.trim() !== "",
    );
  }

  private get hidesColumns(): boolean {
    const { start, end } = this.columns;
    return this.picture.lines.some(
      (line) => (line.slice(0, start) + line.slice(end)).trim() !== "",
    );
  }

  resize(terminal: Size): void {
    this.terminal = terminal;
    this.painted = [];
    this.placeWindow();
  }

  show(picture: Picture): void {
    const lines = picture.lines.map(printable);
    this.noteChanges(lines, picture);
    this.picture = { ...picture, lines };
    this.placeWindow();
  }

  /** Moves down, or up if `pages` is negative. */
  scroll(pages: number): void {
    this.isFollowing = false;
    this.rows.moveTo(this.rows.start + pages * Math.max(1, this.rows.length - 1));
  }

  /** Gives what must be written to bring the terminal up to date. */
  paint(): string {
    let text = "";
    if (this.painted.length === 0) {
      text = HIDE_CURSOR + NO_WRAPPING + ERASE_SCROLLBACK;
    }

    for (let row = 0; row < this.terminal.rows; row++) {
      const wanted = this.terminalRow(row);
      if (wanted !== this.painted[row]) {
        text += `${CSI}${row + 1};1H${ERASE_ROW}${wanted}`;
        this.painted[row] = wanted;
      }
    }
    return text;
  }

  private noteChanges(lines: string[], size: Size): void {
    const changes = { rows: new Set<number>(), columns: new Set<number>() };
    for (let row = 0; row < size.rows; row++) {
      const before = this.picture.lines[row] ?? "";
      const after = lines[row] ?? "";
      for (let column = 0; column < Math.max(before.length, after.length); column++) {
        if ((before[column] ?? " ") !== (after[column] ?? " ")) {
          changes.rows.add(row);
          changes.columns.add(column);
        }
      }
    }

    if (changes.rows.size > 0) {
      this.changes = changes;
    }
  }

  private placeWindow(): void {
    const { terminal, picture } = this;
    let rows = terminal.rows;
    const fitsExactly = picture.rows === rows && picture.columns <= terminal.columns;
    if (rows > 1 && !fitsExactly) {
      rows--;
    }

    this.rows.fit(rows, picture.rows);
    this.columns.fit(terminal.columns, picture.columns);
    if (this.isFollowing) {
      this.rows.follow(this.changes.rows);
      this.columns.follow(this.changes.columns);
    }
  }

  private terminalRow(row: number): string {
    if (row >= this.rows.length) {
      const note = this.note();
      return note && INVERSE + ` ${note} `.slice(0, this.terminal.columns) + PLAIN;
    }

    const line = this.picture.lines[this.rows.start + row] ?? "";
    return line.slice(this.columns.start, this.columns.end).trimEnd();
  }

  private note(): string {
    const { rows, columns } = this;
    const sentences = [];
    if (this.hidesRows) {
      sentences.push(`Rows ${rows.start + 1}-${rows.end} of ${rows.total}.`);
    }
    if (this.hidesColumns) {
      sentences.push(`Columns ${columns.start + 1}-${columns.end} of ${columns.total}.`);
    }

    if (this.hint !== "") {
      sentences.push(this.hint);
    } else if (this.hidesRows) {
      sentences.push("To see more, enlarge this tab or press Page Up or Down.");
    } else if (this.hidesColumns) {
      sentences.push("To see more, widen this tab.");
    }
    return sentences.join(" ");
  }
}
