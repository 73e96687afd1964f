// The dialog that renames a sheet.

import type { Desk } from "../desk/desk.ts";
import { byId } from "../dom.ts";

export function askForName(desk: Desk): void {
  const [dialog, input] = [byId<HTMLDialogElement>("rename"), byId<HTMLInputElement>("new-name")];
  const { current } = desk;
  const objection = (name: string) => {
    if (name === "") return "A sheet needs a name.";
    return desk.sheets.some((sheet) => sheet !== current && sheet.name === name) ? "Another sheet has that name." : "";
  };
  input.oninput = () => byId("rename-error").replaceChildren();
  byId("cancel-rename").onclick = () => dialog.close();
  dialog.onsubmit = (event) => {
    const name = input.value.trim();
    byId("rename-error").textContent = objection(name);
    if (objection(name)) event.preventDefault();
    else desk.rename(current, name);
  };
  byId("rename-error").replaceChildren();
  input.value = current.name;
  dialog.showModal();
  input.setSelectionRange(0, current.name.replace(/\.[^.]*$/, "").length);
}
