// The app's second half.

import { homeView } from "./phone/home.js";
import { newGameView } from "./phone/new-game.js";
import { renewShell, stockUp, stocked } from "./phone/stock.js";
import { later } from "./second-half.js";
import { keypadView, pressKey } from "./table/keypad-view.js";
import { askAboutTaps } from "./table/questions.js";
import { screens } from "./table/screens.js";

Object.assign(later, {
  homeView,
  newGameView,
  renewShell,
  stockUp,
  stocked,
  screens,
  keypadView,
  pressKey,
  askAboutTaps,
});
