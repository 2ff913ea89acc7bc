// In a run of singles, only one in this many gets a picture.
const SINGLES_TO_A_PICTURE = 8;

// The solve for paper: every step in words, with pictures where they help.
function* handout(chapter) {
  let singles = 0;
  for (const [stage, section] of chapter.stages.entries()) {
    const copy = section.cloneNode(true);
    singles = section.matches(".single") ? singles + 1 : 0;
    copy.hidden = false;
    copy.classList.toggle("long", all(copy, ".argument p").length > 12);
    for (const line of all(copy, "[aria-current]")) line.ariaCurrent = null;
    if (singles && singles % SINGLES_TO_A_PICTURE !== 1) {
      copy.classList.add("brief");
    } else {
      const board = new Board(chapter.board.svg.cloneNode(true), chapter.board.data);
      board.show(stage, section);
      drawNet(board.svg, 0, true);
      for (const part of all(board.svg, ".gone")) part.remove();
      for (const axis of all(board.svg, ".axes g")) axis.removeAttribute("style");
      copy.querySelector("h2").after(board.svg);
    }
    yield copy;
  }
}
