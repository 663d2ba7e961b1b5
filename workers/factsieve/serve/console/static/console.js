// Keys and small comforts. Every page works without them.

const all = (selector) => [...document.querySelectorAll(selector)];

// By its place on the keyboard, a key also works while Korean input is on.
const keyOf = (event) =>
  /^[ -~]$/.test(event.key) ? event.key : (/^Key([A-Z])$/.exec(event.code)?.[1].toLowerCase() ?? "");

function moveInQueue(step) {
  const rows = all("[data-row]");
  const at = rows.indexOf(document.activeElement);
  rows[Math.min(Math.max(at + step, 0), rows.length - 1)].focus();
}

// A decision takes two presses, so that a stray key decides nothing.
function press(control) {
  if (control.matches("input")) return control.focus();
  if (!("twice" in control.dataset) || control.classList.contains("armed")) return control.click();
  control.focus();
  control.classList.add("armed");
  control.addEventListener("blur", () => control.classList.remove("armed"), { once: true });
}

document.addEventListener("keydown", (event) => {
  const typing = event.target.matches("textarea, select, input:not([type=checkbox])");
  if (event.key === "Escape") return document.activeElement.blur();
  if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) {
    return document.querySelector("form[data-typed]")?.requestSubmit();
  }
  if (typing || event.ctrlKey || event.metaKey || event.altKey) return;
  const key = keyOf(event);
  const control = all("[data-key]").find((each) => each.dataset.key === key && each.checkVisibility());
  if (document.querySelector("[data-row]") && (key === "j" || key === "k")) {
    moveInQueue(key === "j" ? 1 : -1);
  } else if (control && !event.repeat) {
    event.preventDefault();
    press(control);
  }
});

for (const form of all("form[method=post]")) {
  form.addEventListener("submit", (event) => {
    if (form.ariaBusy) return event.preventDefault();
    form.ariaBusy = "true";
    setTimeout(() => form.classList.add("slow"), 3000);
  });
  addEventListener("pageshow", () => (form.ariaBusy = null));
}

// A key that leaves the page must not throw away what was typed.
for (const form of all("form[data-typed]")) {
  form.addEventListener("input", () => all("a[data-key]").forEach((link) => delete link.dataset.key));
}

for (const select of all("[data-submits]")) {
  select.addEventListener("change", () => select.form.requestSubmit());
}

// A mark's number and its finding light each other up.
const findings = all(".findings li");
for (const mark of all("#text sup")) {
  const own = mark.textContent.split(",").map((number) => findings[number - 1]).filter(Boolean);
  for (const each of [mark, ...own]) {
    const light = (on) => () => [mark, ...own].forEach((it) => it.classList.toggle("lit", on));
    each.addEventListener("mouseenter", light(true));
    each.addEventListener("mouseleave", light(false));
  }
  mark.addEventListener("click", () => own[0]?.scrollIntoView({ block: "nearest" }));
}
