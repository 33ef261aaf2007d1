// 画布周围的按钮、滑块和选项。有哪些、现在是什么值，都照着程序的报告来。

import { SLOP } from "./pointer.js";
import { linesOf } from "./program.js";

/** @typedef {{ element: HTMLElement, show(fields: string[]): void }} Widget */

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, unknown>} properties
 * @param {(Node | string)[]} children
 */
function element(tag, properties, ...children) {
  const created = document.createElement(tag);
  Object.assign(created, properties);
  created.append(...children);
  return created;
}

/**
 * 没变就不碰，免得每帧都重新排版。
 * @param {HTMLElement} target
 * @param {string} text
 */
export function write(target, text) {
  if (target.textContent !== text) target.textContent = text;
}

/**
 * 和窗口里一样，`v_A` 里下划线后面的字母和数字是下标。
 * @param {string} text
 */
function subscripted(text) {
  return text.split(/_([A-Za-z0-9]+)/).map((part, i) => (i % 2 ? element("sub", {}, part) : part));
}

/**
 * @param {() => void} act
 * @returns {Widget}
 */
function button(act) {
  const created = element("button", { onclick: act });
  return {
    element: created,
    show([label, isOn]) {
      write(created, label);
      created.classList.toggle("on", isOn === "true");
    },
  };
}

/**
 * 按着才算数的按钮，和方向键一样。
 * @param {string[]} fields
 * @param {(isDown: boolean) => void} hold
 * @returns {Widget}
 */
function holdButton([arrow, label], hold) {
  const created = element("button", { tabIndex: -1 }, `${arrow} ${label}`);
  created.addEventListener("pointerdown", (event) => {
    // 焦点留给画布，空格才还是暂停。
    event.preventDefault();
    created.closest(".player")?.querySelector("canvas")?.focus({ preventScroll: true });
    created.setPointerCapture(event.pointerId);
    hold(true);
  });
  for (const type of ["pointerup", "pointercancel"]) created.addEventListener(type, () => hold(false));
  // mdBook 会把两个拇指一左一右的触摸当成横划，打开目录。
  for (const type of ["touchstart", "touchmove"]) created.addEventListener(type, (event) => event.stopPropagation());
  created.addEventListener("contextmenu", (event) => event.preventDefault());
  return { element: created, show: ([, , isHeld]) => void created.classList.toggle("on", isHeld === "true") };
}

/**
 * 手指一碰滑轨，浏览器就改了它的值，哪怕读者只是想滚动页面。所以横着划或者点一下才算数。
 * @param {HTMLInputElement} track
 * @param {(stop: number) => void} set
 */
function followTrack(track, set) {
  /** @type {{ start: Touch, before: string, wanted?: number, intent?: "slide" | "scroll" } | undefined} */
  let finger;
  const commit = () => finger?.wanted !== undefined && set(finger.wanted);

  track.addEventListener("input", () => {
    if (!finger || finger.intent === "slide") return set(track.valueAsNumber);
    finger.wanted = track.valueAsNumber;
    track.value = finger.before;
  });
  track.addEventListener("touchstart", ({ changedTouches: [start] }) => {
    finger = { start, before: track.value };
  }, { passive: true });
  track.addEventListener("touchmove", ({ changedTouches: [touch] }) => {
    if (!finger || finger.intent) return;
    const [across, down] = [touch.screenX - finger.start.screenX, touch.screenY - finger.start.screenY].map(Math.abs);
    if (Math.max(across, down) > SLOP) finger.intent = across > down ? "slide" : "scroll";
    if (finger.intent === "slide") commit();
  }, { passive: true });
  for (const type of ["touchend", "touchcancel"]) {
    track.addEventListener(type, () => {
      if (type === "touchend" && !finger?.intent) commit();
      finger = undefined;
    });
  }
}

/**
 * 滑轨两头的 − 和 + 每次挪一格。
 * @param {string[]} fields
 * @param {(stop: number) => void} set
 * @returns {Widget}
 */
function slider([label, , last], set) {
  const track = element("input", { type: "range", max: last, ariaLabel: label });
  followTrack(track, set);
  const [less, more] = [-1, 1].map((by) => {
    const onclick = () => {
      track.stepUp(by);
      set(track.valueAsNumber);
    };
    return element("button", { onclick, ariaLabel: `${by < 0 ? "减小" : "增大"} ${label}` }, by < 0 ? "−" : "+");
  });
  const value = element("b", {});
  const name = element("span", {}, ...subscripted(label));
  return {
    element: element("div", { className: "slider" }, name, value, less, track, more),
    show([, stop, , text]) {
      if (track.value !== stop) track.value = stop;
      track.ariaValueText = text;
      write(value, text);
    },
  };
}

/**
 * @param {string[]} fields
 * @param {(stop: number) => void} set
 * @returns {Widget}
 */
function choice([label, , ...options], set) {
  const buttons = options.map((option, i) => element("button", { onclick: () => set(i) }, ...subscripted(option)));
  const name = element("span", {}, ...subscripted(label));
  return {
    element: element("div", { className: "choice", role: "group", ariaLabel: label }, name, ...buttons),
    show([, chosen]) {
      buttons.forEach((option, i) => {
        option.ariaPressed = String(i === Number(chosen));
      });
    },
  };
}

export class Panel {
  /** 暂停、重播这些按钮；操纵用的按钮；滑块和选项。排在哪里见 demo.css。 */
  toolbar = element("div", { className: "toolbar" });
  steering = element("div", { className: "steering" });
  controls = element("div", { className: "controls" });

  #send;
  #status = element("b", {});
  #clock = element("span", {});
  /** @type {Widget[]} */
  #buttons = [];
  /** @type {Widget[]} */
  #arrows = [];
  /** @type {Widget[]} */
  #controls = [];

  /** @param {(command: string) => void} send */
  constructor(send) {
    this.#send = send;
  }

  /** @param {import("./program.js").Report} report */
  show(report) {
    const [buttons, arrows] = [linesOf(report, "button"), linesOf(report, "arrow")];
    const controls = report.filter(([kind]) => kind === "slider" || kind === "choice");
    if (this.#buttons.length === 0) this.#build(buttons.length, arrows, controls);
    buttons.forEach((fields, i) => this.#buttons[i].show(fields));
    arrows.forEach((fields, i) => this.#arrows[i].show(fields));
    controls.forEach(([, ...fields], i) => this.#controls[i].show(fields));
    const [[clock, status]] = linesOf(report, "clock");
    write(this.#clock, clock);
    write(this.#status, status);
  }

  /**
   * @param {number} buttonCount
   * @param {string[][]} arrows
   * @param {string[][]} controls
   */
  #build(buttonCount, arrows, controls) {
    this.#arrows = arrows.map((fields, i) => holdButton(fields, (isDown) => this.#send(`steer ${i} ${Number(isDown)}`)));
    this.steering.append(...this.#arrows.map((widget) => widget.element));
    this.#buttons = Array.from({ length: buttonCount }, (_, i) => button(() => this.#send(`button ${i}`)));
    this.#controls = controls.map(([kind, ...fields], i) =>
      (kind === "slider" ? slider : choice)(fields, (stop) => this.#send(`control ${i} ${stop}`)),
    );
    const clock = element("div", { className: "clock" }, this.#clock, this.#status);
    this.toolbar.append(...this.#buttons.map((widget) => widget.element), clock);
    this.controls.append(...this.#controls.map((widget) => widget.element));
  }
}
