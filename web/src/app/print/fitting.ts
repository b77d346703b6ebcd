/** Makes text fit, by measuring it in the browser. */

const PERCENTS = [94, 88, 82, 76, 70, 64, 58];
/** Cards start in smaller type than whole pages, so have less to give. */
const LEAST_ON_CARDS = 70;

const overflows = (box: Element) =>
  box.scrollHeight > box.clientHeight + 1 || box.scrollWidth > box.clientWidth + 1;

/** Shrinks the text in each `data-fit` box until it fits. Marks and names those where it never does. */
export function shrinkToFit(root: Element): string[] {
  let boxes = [...root.querySelectorAll<HTMLElement>("[data-fit]")].filter(overflows);
  for (const percent of PERCENTS) {
    for (const box of boxes) {
      if (percent >= LEAST_ON_CARDS || !box.closest(".as-cut")) box.style.fontSize = `${percent}%`;
    }
    boxes = boxes.filter(overflows);
  }
  for (const box of boxes) box.dataset.tooLong = "";
  return [...new Set(boxes.map((box) => box.dataset.fit ?? ""))];
}

/** A table or list too long for one column becomes several. */
function divided(block: Element): Element[] {
  const itemsOf = (whole: Element) => [...whole.querySelectorAll(":scope > li, :scope > tbody > tr")];
  const [count, most] = [itemsOf(block).length, 16];
  if (count <= most) return [block];
  return Array.from({ length: Math.ceil(count / most) }, (_, index) => {
    const part = block.cloneNode(true) as Element;
    for (const [place, item] of itemsOf(part).entries())
      if (Math.floor(place / most) !== index) item.remove();
    if (part instanceof HTMLOListElement) part.start += index * most;
    return part;
  });
}

/** Pours the children of `text` into pages of rules, and returns the HTML of each. */
export function paginate(text: Element): string[] {
  const trial = document.body.appendChild(document.createElement("article"));
  trial.className = "rules";
  const pages: string[] = [];
  for (const block of [...text.children].flatMap(divided)) {
    trial.append(block);
    if (!overflows(trial) || trial.children.length === 1) continue;
    const before = block.previousElementSibling;
    const carried = before?.matches("h2, h3") ? [before, block] : [block];
    for (const each of carried) each.remove();
    pages.push(trial.innerHTML);
    trial.replaceChildren(...carried);
  }
  pages.push(trial.innerHTML);
  trial.remove();
  return pages.filter(Boolean);
}
