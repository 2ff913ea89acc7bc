const options = document.getElementById("options").elements;
const picker = document.getElementById("chapters");
const articles = all(document, ".chapter");
// In pixels: a candidate on a zoomed board, and a candidate and a cell that are too small to read.
const [ZOOMED_MARK, TINY_MARK, TINY_CELL] = [10, 6.5, 15];

// One puzzle, and the stage that the reader is at.
class Chapter {
  constructor(index) {
    this.article = articles[index];
    this.prefix = index ? `#puzzle-${index + 1}-step-` : "#step-";
    this.board = new Board(this.find(".board svg"), JSON.parse(this.find("script").textContent));
    this.stages = all(this.article, ".stage");
    this.last = this.stages.length - 1;
    this.links = all(this.article, ".contents a");
    this.quiz = new Quiz(this);
    this.revealed = new Set();
    this.links.forEach((link, step) => { link.href = this.prefix + (step + 1); });
    for (const button of all(this.article, "[data-go]")) button.onclick = () => this.go(button.dataset.go);
    this.find(".position").ontoggle = () => this.tabulate();
    if (this.board.data.isFlat) this.find(".board").onscroll = () => this.board.pinAxes();
    const { width } = this.board.svg.viewBox.baseVal;
    this.find(".board").style.setProperty("--zoomed", `${(width * ZOOMED_MARK) / this.board.data.markSize}px`);
  }

  find(selector) {
    return this.article.querySelector(selector);
  }

  go(where) {
    const by = { back: -1, next: 1 }[where];
    if (by === 1 && this.quiz.isOpen) return this.reveal();
    let stage = by ? this.stage + by : { start: 0, end: this.last }[where];
    const skipped = [];
    while (this.find(".skip").checked && this.stages[stage]?.matches(".spare")) {
      skipped.push(stage);
      stage += by;
    }
    if (!this.stages[stage]) return;
    history.replaceState(null, "", this.prefix + stage);
    this.show(stage, by === 1 ? skipped : []);
  }

  show(stage, skipped = []) {
    this.stage = stage = Math.min(stage, this.last);
    const section = this.stages[stage];
    const asking = options.trying.checked && stage > 0 && stage < this.last && !this.revealed.has(stage);
    const hadFocus = this.quiz.panel.contains(document.activeElement);
    for (const other of this.stages) other.hidden = asking || other !== section;
    this.quiz.panel.hidden = !asking;
    if (asking) this.quiz.open(section);
    this.draw(asking ? null : section);
    this.net = !asking && section.querySelector(".unfolding") && new Net(section, this.board.svg);
    this.judge("");
    this.find(".skipped").hidden = !skipped.length;
    this.find(".skipped").textContent = say("skipped", { steps: skipped.join(", ") });
    this.find(".card").scrollTop = 0;
    this.markPlace();
    this.tabulate();
    // On a phone, reading on or choosing from the list leaves the board out of sight.
    scrollBy(0, Math.min(0, this.find(".board").getBoundingClientRect().top));
    if (hadFocus) this.find('[data-go="next"]').focus();
    const spoken = all(asking ? this.quiz.panel : section, ".count, h2, .task, .argument p");
    announce(spoken.slice(0, 12).map((part) => part.textContent).join("\n"));
  }

  draw(section) {
    const { svg } = this.board;
    this.board.show(this.stage, section);
    this.article.classList.toggle("asking", !section);
    svg.role = section ? "img" : "application";
    svg.ariaLabel = section ? labels.board : labels.boardToTry;
    svg.setAttribute("tabindex", section ? -1 : 0);
    this.zoom();
  }

  // Until the reader chooses, a board too fine to read zooms in on each step.
  zoom() {
    const { svg, data } = this.board;
    const frame = svg.parentNode;
    const effect = svg.querySelector(".effect");
    if (!options.zoom.dataset.chosen) {
      const { width, height } = svg.viewBox.baseVal;
      const scale = Math.min(frame.offsetWidth / width, parseFloat(getComputedStyle(frame).maxHeight) / height);
      const needsMarks = this.stages[this.stage].matches(".marked");
      const isTiny = scale * data.side < TINY_CELL || (needsMarks && scale * data.markSize < TINY_MARK);
      options.zoom.checked = isTiny && this.stage > 0 && this.stage < this.last;
    }
    frame.classList.toggle("zoomed", options.zoom.checked);
    if (effect) this.board.bringIntoView(svg.querySelector(".over"), effect);
  }

  markPlace() {
    this.find("progress").value = this.stage;
    for (const button of all(this.article, "[data-go]")) {
      button.ariaDisabled = this.stage === (["start", "back"].includes(button.dataset.go) ? 0 : this.last);
    }
    this.links.forEach((link, index) => {
      const isAhead = index + 1 >= this.stage && !this.revealed.has(index + 1);
      link.ariaCurrent = index + 1 === this.stage ? "step" : null;
      link.parentNode.classList.toggle("secret", options.trying.checked && isAhead);
    });
    const link = this.links[this.stage - 1];
    if (link) keepInView(link.closest("ol"), link);
  }

  tabulate() {
    if (this.find(".position").open) this.board.fillTable(this.find("table"));
  }

  reveal(praise = "") {
    this.revealed.add(this.stage);
    this.show(this.stage);
    if (praise) this.judge(praise, "right");
  }

  judge(text, kind = "") {
    const verdict = this.find(".verdict");
    Object.assign(verdict, { textContent: text, className: `verdict ${kind}`, hidden: !text });
    if (text) announce(kind === "right" ? `${text} ${this.stages[this.stage].innerText}` : text);
  }
}

const chapters = [];
let current;

function followAddress() {
  const [, puzzle = 1, stage = 0] = location.hash.match(/^#(?:puzzle-(\d+)-)?step-(\d+)$/) ?? [];
  const index = articles[puzzle - 1] ? puzzle - 1 : 0;
  articles.forEach((article, other) => { article.hidden = other !== index; });
  if (picker) picker.selectedIndex = index;
  current = chapters[index] ??= new Chapter(index);
  current.show(Number(stage));
}

function onKey(event) {
  const isTaken = event.defaultPrevented || event.target.matches("select, [type=radio]");
  if (isTaken || event.ctrlKey || event.metaKey || event.altKey || event.shiftKey) return;
  const where = { ArrowLeft: "back", ArrowRight: "next", Home: "start", End: "end" }[event.key];
  const by = { ArrowUp: -1, ArrowDown: 1 }[event.key];
  if (where) current.go(where);
  else if (by && current.net) current.net.move(by);
  else return;
  event.preventDefault();
}

document.documentElement.classList.add("live");
options.trying.onchange = () => {
  current.revealed.clear();
  if (options.trying.checked && !current.stage) current.go("next");
  else current.show(current.stage);
};
options.zoom.onchange = () => {
  options.zoom.dataset.chosen = "yes";
  current.zoom();
};
for (const choice of options.notation) {
  choice.onchange = () => document.body.classList.toggle("dots", options.notation.value === "dots");
  // After a click, the arrow keys should go on stepping rather than change the choice.
  choice.onclick = (event) => { if (event.detail) choice.blur(); };
}
options.print.onclick = () => print();
picker?.addEventListener("change", () => { location.hash = `#puzzle-${picker.selectedIndex + 1}-step-0`; });
addEventListener("hashchange", followAddress);
addEventListener("keydown", onKey);
addEventListener("beforeprint", () => document.getElementById("handout").replaceChildren(...handout(current)));
addEventListener("afterprint", () => document.getElementById("handout").replaceChildren());
followAddress();
