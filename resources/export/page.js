// Shows one step at a time. The address holds its number, so that a step can be linked to and survives a reload.
const steps = [...document.querySelectorAll("section")];
const nav = /** @type {HTMLElement} */ (document.querySelector("nav"));
const contents = /** @type {HTMLSelectElement} */ (nav.querySelector("select"));
const [back, next, count, announcer] = ["back", "next", "count", "announcer"].map(
  (id) => /** @type {HTMLElement} */ (document.getElementById(id)),
);
let current = 0;

/** @param {number} wanted */
function show(wanted) {
  const before = steps[current];
  const scrolled = before.querySelector(".picture")?.scrollLeft ?? 0;
  current = Math.max(0, Math.min(wanted, steps.length - 1));
  const step = steps[current];
  for (const shown of document.querySelectorAll(".shown")) shown.classList.remove("shown");
  for (const shown of [step, step.parentElement]) shown?.classList.add("shown");
  step.querySelector(".picture")?.scrollTo(scrolled, 0);

  for (const option of contents.options) if (Number(option.value) <= current) option.selected = true;
  count.textContent = `${current + 1} / ${steps.length}`;
  back.setAttribute("aria-disabled", String(current === 0));
  next.setAttribute("aria-disabled", String(current === steps.length - 1));
  next.classList.toggle("reveals", step.classList.contains("asking"));
  const heading = step.parentElement === before.parentElement ? null : step.parentElement?.querySelector("header");
  announcer.textContent = `${heading?.innerText ?? ""} ${step.querySelector(".caption, p")?.textContent ?? ""}`;
  if (Number(location.hash.slice(1) || 1) !== current + 1) location.replace(`#${current + 1}`);
}

const showAddressed = () => show((parseInt(location.hash.slice(1)) || 1) - 1);

/** @type {Record<string, number | undefined>} */
const moves = { ArrowLeft: -1, PageUp: -1, ArrowRight: 1, PageDown: 1, Home: -Infinity, End: Infinity };
addEventListener("keydown", (event) => {
  const move = moves[event.key];
  if (move === undefined || event.altKey || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  show(current + move);
});
addEventListener("hashchange", () => location.hash === `#${current + 1}` || showAddressed());
back.addEventListener("click", () => show(current - 1));
next.addEventListener("click", () => show(current + 1));
contents.addEventListener("change", () => show(Number(contents.value)));

for (const answer of document.querySelectorAll(".answer")) answer.setAttribute("open", "");
document.body.classList.add("stepping");
nav.hidden = false;
showAddressed();
