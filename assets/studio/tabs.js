// The views of the deck. Each is a button in #tabs, and the panel that it controls.

import { get } from "./dom.js";
import { show } from "./state.js";

const buttons = [...get("tabs").querySelectorAll("button")];
const names = buttons.map((button) => button.getAttribute("aria-controls") ?? "");

export let tab = names[0];

/** @param {string} name */
export function chooseTab(name) {
  tab = name;
  names.forEach((other, i) => {
    get(other).hidden = other !== name;
    buttons[i].ariaSelected = String(other === name);
    buttons[i].tabIndex = other === name ? 0 : -1;
  });
  show();
}

export function startTabs() {
  buttons.forEach((button, i) => {
    button.onclick = () => chooseTab(names[i]);
    button.onkeydown = ({ key }) => {
      const step = { ArrowRight: 1, ArrowLeft: names.length - 1 }[key];
      if (!step) return;
      const next = (i + step) % names.length;
      chooseTab(names[next]);
      buttons[next].focus();
    };
  });
  chooseTab(tab);
}
