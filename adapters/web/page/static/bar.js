// The command bar.

import { openDialog } from "./past.js";
import { find, keepingFocus } from "./screen.js";
import { page, sendForPart } from "./server.js";

const typed = [];
let recalled = 0;

export async function runLine(line) {
  const view = find("#view");
  const answer = await sendForPart(page("lines"), { line });
  if (!view.isConnected) return;
  if (find("form", answer)) await openDialog(answer);
  else if (find("#answer")) keepingFocus(find("#answer"), () => find("#answer").replaceChildren(answer));
}

export async function sendLine(form) {
  const line = form.line.value;
  await runLine(line);
  recalled = typed.push(line);
  if (form.line.value === line) form.reset();
}

export function recall(event) {
  const step = { ArrowUp: -1, ArrowDown: 1 }[event.key];
  if (!step) return;
  event.preventDefault();
  recalled = Math.min(Math.max(recalled + step, 0), typed.length);
  event.target.value = typed[recalled] ?? "";
}
