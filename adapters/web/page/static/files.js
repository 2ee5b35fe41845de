// Files and text, in and out: rosters, homebrew, exports and recaps.

import { parsed } from "./markup.js";
import { go } from "./navigation.js";
import { afterPause, all, find, latestOnly, toast } from "./screen.js";
import { page, request } from "./server.js";

const MOST_BYTES = 50_000_000;

export const filledIn = (form) => Object.fromEntries([...new FormData(form)].filter(([, value]) => value));

// The file is read once, so that what is stored is what was previewed, however it is edited meanwhile.
async function read(file) {
  if (file.size > MOST_BYTES) throw new Error(`An upload is limited to 50 MB, and ${file.name} is larger.`);
  return { file: file.name, body: await file.arrayBuffer() };
}

const upload = (url, { file, body }, options, headers) =>
  request(`${url}?${new URLSearchParams({ ...options, file })}`, { method: "POST", body, headers });

function save(name, text) {
  const href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

// A page served without TLS, as on a home network, has no clipboard of its own.
async function copy({ from }, button) {
  const source = document.getElementById(from);
  const value = source.value ?? source.innerText;
  try {
    await navigator.clipboard.writeText(value);
  } catch {
    const field = document.body.appendChild(Object.assign(document.createElement("textarea"), { value, className: "skip" }));
    field.select();
    const copied = document.execCommand("copy");
    field.remove();
    button.focus();
    if (!copied) throw new Error("This browser would not copy it.");
  }
  toast("Copied.");
}

const previewing = latestOnly();
let roster = null;
let previewed = null;

const note = (className, textContent) => Object.assign(document.createElement("p"), { className, textContent });

// Whatever is changed takes the old preview's button away at once, so that only what was shown can be stored.
function spoilPreview() {
  previewed = null;
  previewing(null, () => {});
  find("#recruit")?.setAttribute("disabled", "");
  find("#roster .problem").replaceChildren();
}

const previewRoster = afterPause(() => {
  const region = find("#recruits");
  if (!region) return;
  if (!roster) return region.replaceChildren(note("empty", "The preview appears here."));
  const asked = { roster, options: filledIn(find("#roster")), key: crypto.getRandomValues(new Uint32Array(4)).join("-") };
  const show = (html) => {
    region.innerHTML = html;
    previewed = asked;
  };
  const fail = (refusal) => region.replaceChildren(note("problem", refusal.message));
  previewing(upload(page("upload"), roster, { ...asked.options, preview: true }), show, fail);
}, 250);

export async function onRosterInput({ target }) {
  spoilPreview();
  if (target.id === "pasted") {
    find("#file").value = "";
    roster = target.value.trim() ? { file: "What you pasted", body: target.value } : null;
  } else if (target.id === "file") {
    find("#pasted").value = "";
    roster = target.files[0] && (await read(target.files[0]).catch((refusal) => toast(refusal.message)));
  }
  previewRoster();
}

// A browser says nothing when the same file is chosen again, as it is once it has been put right.
document.addEventListener("click", ({ target }) => target.matches("#file, #homebrew-file") && (target.value = ""));

export function forgetRoster() {
  roster = previewed = null;
}

// The file is shown, so that a mistake can be put right where it is.
export async function onHomebrewChosen({ target: { files: [file] } }) {
  const chosen = file && (await read(file).catch((refusal) => toast(refusal.message)));
  if (chosen) find("#homebrew-text").value = new TextDecoder().decode(chosen.body);
}

async function sendHomebrew() {
  const [field, answer] = [find("#homebrew-text"), find("#brewed")];
  answer.replaceChildren();
  answer.append(parsed(await request(page("homebrew"), { method: "POST", body: field.value })));
  const line = Number(find("[data-line]", answer)?.dataset.line);
  if (!line) return;
  const through = (count) => field.value.split("\n").slice(0, count).join("\n").length;
  field.focus();
  field.setSelectionRange(through(line - 1) + (line > 1), through(line));
  field.scrollTop = (line - 3) * parseFloat(getComputedStyle(field).lineHeight);
}

export const CLICKS = {
  copy,
  export: async ({ format, file }) => save(file, await request(page(`export?format=${format}`))),
  saveRecap: ({ file }) => save(file, `${all("#account pre").map((each) => each.textContent).join("\n\n")}\n`),
};

export const SUBMISSIONS = {
  homebrew: sendHomebrew,
  restore: async (form) => {
    const { file, ...options } = filledIn(form);
    const { campaign, message } = JSON.parse(await upload("/page/upload", await read(file), options));
    toast(message);
    return go(`?${new URLSearchParams({ campaign })}`, form);
  },
  roster: async (form) => {
    if (!previewed) return null;
    const { roster, options, key } = previewed;
    const innerHTML = await upload(page("upload"), roster, options, { "Idempotency-Key": key });
    toast(Object.assign(document.createElement("div"), { innerHTML }).textContent.trim());
    const query = new URLSearchParams(location.search);
    const view = options.to_bestiary || query.get("then") ? "encounter" : "characters";
    return go(`?${new URLSearchParams({ campaign: query.get("campaign"), view })}`, form);
  },
};
