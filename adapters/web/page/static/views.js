// What can be done in every view but the Table.

import * as desk from "./desk.js";
import * as encounter from "./encounter.js";
import * as files from "./files.js";
import { go, goTo, redrawRegions, served } from "./navigation.js";
import { play, resumeReplay, scrub, seek } from "./replay.js";
import { differences, find, optionsOf, toast } from "./screen.js";
import { api, ask, page, part, segment } from "./server.js";
import { onSheetInput, saveSheet } from "./sheet.js";

async function invite({ ref }) {
  const region = find("#invitation");
  region.replaceChildren(await part(page("invitation"), { who: ref }));
  region.hidden = false;
  find("input", region).select();
  region.scrollIntoView({ block: "nearest" });
  await redrawRegions();
}

async function revoke({ ref }) {
  toast((await ask(api(ref ? `characters/${segment(ref)}/invitations` : "invitations"), {}, "DELETE")).message);
  find("#invitation").hidden = true;
  await redrawRegions();
}

function sendSettings(form) {
  const saved = Object.assign(document.createElement("div"), { innerHTML: served.get("settings") });
  const { options } = differences(optionsOf(saved), optionsOf(form));
  return options.values ? desk.act("rule", options) : toast("Nothing was changed.");
}

async function session(options) {
  toast((await ask(api("session"), options)).message.split(/(?<=\.)\s/)[0]);
}

export function shown(fresh) {
  resumeReplay(fresh);
  encounter.showEncounter(fresh);
  if (!fresh) return;
  files.forgetRoster();
  find(".top [aria-current]")?.scrollIntoView({ block: "nearest", inline: "center" });
  if (matchMedia("(hover: hover)").matches) find("#words, #sheet-name[value='']")?.focus();
}

const INPUTS = {
  "#scrubber": scrub,
  "#book, #line-up": encounter.onEncounterInput,
  "#roster": files.onRosterInput,
  "#homebrew-file": files.onHomebrewChosen,
  "#sheet": onSheetInput,
  "[data-send=narrow] :is(select, [type=checkbox])": ({ target }) => SUBMISSIONS.narrow(target.form),
};

document.addEventListener("input", (event) => {
  for (const [within, handle] of Object.entries(INPUTS)) if (event.target.closest(within)) handle(event);
});

// In a list of names, it is the last that is suggested.
document.addEventListener("input", ({ target }) => {
  if (!target.list || !target.dataset.key) return;
  const before = target.value.match(/^(.*,\s*)?/)[0];
  for (const option of target.list.options) option.value = before + (option.dataset.name ??= option.value);
});

export const CLICKS = {
  ...encounter.CLICKS,
  ...files.CLICKS,
  invite,
  mark: ({ from, to }) => session({ step: "mark", from_: from, to }),
  play,
  revoke,
  seek,
  unmark: ({ number }) => session({ step: "unmark", words: number }),
};

export const SUBMISSIONS = {
  ...encounter.SUBMISSIONS,
  ...files.SUBMISSIONS,
  campaign: async (form) => {
    const made = await ask("/api/v1/campaigns", Object.fromEntries(new FormData(form)));
    const { edition } = form.rules.selectedOptions[0].dataset;
    if (edition) await ask(`/api/v1/campaigns/${segment(made.name)}/actions/rule`, { values: { edition } });
    return go(`?${new URLSearchParams({ campaign: made.name })}`, form);
  },
  narrow: (form) => goTo(new URLSearchParams(location.search).get("view"), files.filledIn(form)),
  session: (form) => session(files.filledIn(form)),
  settings: sendSettings,
  sheet: saveSheet,
};
