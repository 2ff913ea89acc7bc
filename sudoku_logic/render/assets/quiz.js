const DIRECTIONS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

// "Try it first": the reader looks for the step, with hints that give away ever more.
class Quiz {
  constructor(chapter) {
    this.chapter = chapter;
    this.board = chapter.board;
    this.panel = chapter.find(".quiz");
    this.buttons = all(this.panel, "button[data-hint]");
    this.buttons.forEach((button, index) => { button.onclick = () => this.hint(index); });
    this.board.svg.onclick = (event) => this.isOpen && this.choose(this.board.cellUnder(event));
    this.board.svg.onkeydown = (event) => this.isOpen && this.press(event);
  }

  get isOpen() {
    return !this.panel.hidden;
  }

  find(selector) {
    return this.panel.querySelector(selector);
  }

  open(section) {
    this.section = section;
    this.cell = undefined;
    this.find(".count").textContent = section.querySelector(".count").textContent;
    this.find(".hints").replaceChildren();
    this.find(".pad").hidden = true;
    this.find(".task").hidden = false;
    this.buttons.forEach((button, index) => { button.hidden = index > 0; });
  }

  hint(index) {
    if (index === this.buttons.length - 1) return this.chapter.reveal();
    const text = this.section.dataset[this.buttons[index].dataset.hint];
    this.find(".hints").append(html("p", text));
    announce(text);
    this.buttons[index + 1].hidden = false;
    this.buttons[index + 1].focus();
    this.buttons[index].hidden = true;
  }

  press(event) {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const { symbols, cells } = this.board.data;
    const typed = [event.key, event.key.toUpperCase()].find((key) => symbols.includes(key));
    if (event.key in DIRECTIONS) {
      const from = this.cell;
      this.choose(from === undefined ? cells[0][0] : this.board.beside(from, DIRECTIONS[event.key]));
    } else if (typed && this.cell !== undefined && !this.board.digit(this.cell)) {
      this.answer("place", symbols.indexOf(typed) + 1);
    } else {
      return;
    }
    event.preventDefault();
  }

  choose(cell) {
    if (cell === undefined) return;
    const { board } = this;
    const marks = board.candidates(cell);
    const digits = marks.length ? marks : board.data.symbols.map((_, index) => index + 1);
    this.cell = cell;
    board.point(cell);
    this.chapter.judge("");
    this.find(".chosen").textContent = board.name(cell);
    this.find(".pad").hidden = Boolean(board.digit(cell));
    this.find(".task").hidden = !board.digit(cell);
    this.offer("place", digits);
    this.offer("remove", marks);
    announce(`${board.name(cell)}: ${board.describe(cell)}`);
  }

  offer(move, digits) {
    const row = this.find(`[data-move="${move}"]`);
    row.hidden = !digits.length;
    row.lastChild.replaceChildren(...digits.map((digit) => Object.assign(html("button", this.board.symbol(digit)), {
      ariaLabel: say(move, this.words(digit)),
      onclick: () => this.answer(move, digit),
    })));
  }

  words(digit) {
    return { cell: this.board.name(this.cell), digit: this.board.symbol(digit) };
  }

  answer(move, digit) {
    const { moves } = this.board.data;
    const placing = move === "place";
    const [placements, eliminations] = moves[this.chapter.stage - 1];
    const isOurs = ([cell, value]) => cell === this.cell && value === digit;
    if ((placing ? placements : eliminations).some(isOurs)) return this.chapter.reveal(labels.right);
    const filling = moves.findIndex(([placed]) => placed.some(([cell]) => cell === this.cell));
    if (filling < 0) return this.chapter.judge(labels.unknown);
    if (moves[filling][0].some(isOurs) !== placing) {
      return this.chapter.judge(say(placing ? "wrongPlace" : "wrongRemove", this.words(digit)), "wrong");
    }
    const mark = this.board.byCell.get(this.cell).find((text) => text.dataset.until && +text.dataset.digit === digit);
    const number = placing ? filling + 1 : Number(mark.dataset.until);
    if (number === this.chapter.stage) return this.chapter.reveal(labels.right);
    this.chapter.judge(say("later", { number }));
  }
}
