/** A game between the visitor and the library. */

import { games } from "./games.js";
import { Opponent } from "./lastmove/index.js";
import { element, explain, show, wholeNumber } from "./page.js";

/** @typedef {import("./games.js").Turn} Turn */

const [game, size] = [element("game", HTMLSelectElement), element("size", HTMLInputElement)];
const strength = element("strength", HTMLInputElement);
const moves = element("moves", HTMLElement);
const opponent = new Opponent();

/** @param {Turn} turn */
function drawIntervals(turn) {
  const items = turn.intervals().map(({ low, high, winner }) => {
    const item = document.createElement("li");
    item.className = winner;
    item.textContent = `${low === high ? low : `${low}–${high}`} ${winner === "first" ? "win" : "lose"}`;
    if (low <= turn.number && turn.number <= high) item.ariaCurrent = "true";
    return item;
  });
  element("intervals", HTMLElement).replaceChildren(...items);
}

/**
 * @param {Turn} turn
 * @param {string} news What the library just did.
 * @param {boolean} visitorsTurn It is false only when the library has no move.
 */
function draw(turn, news, visitorsTurn) {
  const buttons = [...turn.position.moves()].map((move) => {
    const button = document.createElement("button");
    button.textContent = turn.phrase(move).replace(/^./, (letter) => letter.toUpperCase());
    button.addEventListener("click", () => reply(turn.play(move)));
    return button;
  });
  const visitorWins = (turn.position.analyze().winner === "first") === visitorsTurn;
  const outlook = buttons.length > 0 ? "Your move." : visitorWins ? "You win!" : "I win.";
  show("state", `${news} ${turn.state} ${outlook}`.trim());
  moves.replaceChildren(...buttons);
  drawIntervals(turn);
}

/** @param {Turn} turn */
function reply(turn) {
  opponent.strength = strength.valueAsNumber;
  const move = turn.position.choose(opponent);
  if (move === null) draw(turn, "", false);
  else draw(turn.play(move), `I ${turn.phrase(move)}.`, true);
  focusOnMoves();
}

/** The button that had the focus is gone, and a keyboard must not lose its place. */
function focusOnMoves() {
  (moves.querySelector("button") ?? element("state", HTMLElement)).focus();
}

function start() {
  try {
    draw(games[game.value].start(wholeNumber(size.value)), "", true);
    show("setup-error", "");
    return true;
  } catch (error) {
    show("setup-error", explain(error));
    return false;
  }
}

function chooseGame() {
  const chosen = games[game.value];
  show("rules", chosen.rules);
  show("size-name", chosen.size[0]);
  [size.value, size.disabled] = [chosen.size[1], chosen.fixed ?? false];
  start();
}

game.addEventListener("change", chooseGame);
strength.addEventListener("input", () => show("strength-shown", strength.value));
element("setup", HTMLFormElement).addEventListener("submit", (event) => {
  event.preventDefault();
  if (start()) focusOnMoves();
});
show("strength-shown", strength.value);
chooseGame();
