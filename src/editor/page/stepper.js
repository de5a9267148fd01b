// Going through the moves of the board in a view, by hand or as a film.
"use strict";

/** In milliseconds: the longest that a move of a film takes, and the longest that a whole film does. */
const FILM_MOVE_TIME = 500, FILM_TIME = 8000;

class Stepper {
  /** @param {BoardView} view */
  constructor(view) {
    this.boardView = view;
    /** @type {{board: Board, began: number, first: number} | undefined} */
    this.film = undefined;
    view.canvas.addEventListener("keydown", (event) => {
      const { step, moves } = view.board;
      const wanted = { ArrowLeft: step - 1, ArrowRight: step + 1, Home: 0, End: moves.length }[event.key];
      if (wanted !== undefined) this.stopAt(wanted);
      else if (event.key === " ") this.toggle();
      else return;
      event.preventDefault();
    });
  }

  get isPlaying() {
    return this.film?.board === this.boardView.board;
  }

  /** @param {number} step */
  goTo(step) {
    const { board, camera } = this.boardView;
    board.step = clamped(step, 0, board.moves.length);
    if (board.step) camera.reveal(board.box(board.moves[board.step - 1]));
    camera.redraw();
    refresh();
  }

  /** @param {number} step */
  stopAt(step) {
    this.film = undefined;
    this.goTo(step);
  }

  toggle() {
    const { board } = this.boardView, last = board.moves.length;
    if (this.isPlaying || !last) return this.stopAt(board.step);
    const film = (this.film = { board, began: performance.now(), first: board.step % last });
    const advance = () => {
      if (this.film !== film || !this.isPlaying) return;
      const step = film.first + Math.floor((performance.now() - film.began) / Math.min(FILM_MOVE_TIME, FILM_TIME / last));
      if (step >= last) return this.stopAt(last);
      if (step !== board.step) this.goTo(step);
      requestAnimationFrame(advance);
    };
    advance();
  }

  /**
   * @param {string} title What the board shows.
   * @returns {Child[]}
   */
  view(title) {
    const { board } = this.boardView, { step } = board, last = board.moves.length;
    const oninput = withField((slider) => this.stopAt(slider.valueAsNumber));
    return [
      last > 0 && row(
        button(this.isPlaying ? "Pause" : "Watch", () => this.toggle(), { class: "watch" }),
        button("‹", () => this.stopAt(step - 1), { "aria-label": "Previous move" }),
        button("›", () => this.stopAt(step + 1), { "aria-label": "Next move" }),
        tag("input", { type: "range", min: 0, max: last, value: step, oninput, "aria-label": "Move" })),
      tag("p", { id: "step" }, tag("strong", {}, title), last > 0 && ` · ${board.describeStep()}`),
    ];
  }
}
