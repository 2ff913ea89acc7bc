// Draws a net as far as one line of its argument. The last line shows the whole picture.
function drawNet(svg, line, whole) {
  for (const branch of all(svg, ".branch")) {
    branch.classList.toggle("gone", whole ? branch.matches(".nested") : !showsAt(branch, line));
    for (const part of branch.children) {
      const from = Number(part.dataset.from);
      part.classList.toggle("gone", !whole && from > line);
      part.classList.toggle("earlier", !whole && from < line && part.matches(".dense"));
      part.classList.toggle("latest", !whole && from === line);
    }
  }
  for (const effect of all(svg, ".effect")) effect.classList.toggle("gone", !whole);
}

// The buttons and lines with which a reader unfolds a net.
class Net {
  constructor(section, svg) {
    this.svg = svg;
    this.buttons = all(section, "[data-line]");
    this.lines = all(section, ".argument p");
    section.onclick = ({ target }) => {
      const { line, by } = target.closest("button")?.dataset ?? {};
      if (by) this.move(Number(by));
      else if (line) this.show(Number(line));
      else if (this.lines.includes(target)) this.show(this.lines.indexOf(target));
    };
    // A large net is a tangle when it is drawn all at once, so it opens at its first line.
    this.show(svg.querySelector(".dense, .nested") ? 0 : Number(this.buttons[0].dataset.line));
    this.lines[0].parentNode.scrollTop = 0;
  }

  // It goes round, so that the next line after the conclusion is the first.
  move(by) {
    this.show((this.line + by + this.lines.length) % this.lines.length);
    this.lines[0].parentNode.scrollIntoView({ block: "nearest" });
    announce(this.lines[this.line].textContent);
  }

  show(line) {
    const whole = line === this.lines.length - 1;
    this.line = line;
    drawNet(this.svg, line, whole);
    this.lines.forEach((text, index) => { text.ariaCurrent = index === line ? "true" : null; });
    for (const button of this.buttons) button.ariaPressed = Number(button.dataset.line) === line;
    keepInView(this.lines[line].parentNode, this.lines[line]);
  }
}
