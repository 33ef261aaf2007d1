// 搜索的对话框。索引由 builder 生成，第一次打开时才加载；怎样排序见 query.js。
/* global Query */
(() => {
  "use strict";

  /** 索引过了这么久（ms）还没到，就让读者重试。 */
  const PATIENCE = 20_000;
  const MAX_RESULTS = 40;
  const EXCERPT_BEFORE = 24;
  const EXCERPT_LENGTH = 110;

  // 这个脚本在 theme/ 里，上一层就是网站的根。
  const root = new URL("..", /** @type {HTMLScriptElement} */ (document.currentScript).src);

  /**
   * @template {keyof HTMLElementTagNameMap} Tag
   * @param {Tag} tag
   * @param {Record<string, string>} attributes
   * @param {(Node | string)[]} children
   */
  function element(tag, attributes, ...children) {
    const created = document.createElement(tag);
    Object.entries(attributes).forEach(([name, value]) => created.setAttribute(name, value));
    created.append(...children);
    return created;
  }

  /**
   * 带上要标出的词，见 arrival.js。
   * @param {Entry} entry
   * @param {Query} query
   */
  function addressOf(entry, query) {
    const address = new URL(entry.url, root);
    if (entry.kind === "code") address.searchParams.set("code", entry.names[0][0]);
    if (entry.kind === "section") {
      // 别名可能是在别处给的，这一节只用了正式的叫法。
      const ways = entry.names.find((ways) => ways.map(Query.key).includes(Query.key(query.text)));
      const isUsedHere = (entry.heading + entry.text).match(Query.pattern(query.text));
      address.searchParams.set("words", ways && !isUsedHere ? ways[0] : query.text);
    }
    return address.href;
  }

  /**
   * @param {Entry} entry
   * @param {Query} query
   */
  function result(entry, query) {
    const anyWord = new RegExp(`(${query.patterns.map((pattern) => pattern.source).join("|")})`, "iu");
    /** @param {string} text */
    const marked = (text) => text.split(anyWord).map((part, i) => (i % 2 ? element("mark", {}, part) : part));
    const { kind, text } = entry;
    const start = kind === "section" ? Math.max(0, text.search(anyWord) - EXCERPT_BEFORE) : 0;
    const end = kind === "section" ? start + EXCERPT_LENGTH : text.length;
    const excerpt = (start > 0 ? "…" : "") + text.slice(start, end) + (end < text.length ? "…" : "");
    const card = element(
      entry.url ? "a" : "div",
      entry.url ? { href: addressOf(entry, query) } : {},
      element("strong", {}, ...marked(entry.heading)),
      element("small", {}, entry.trail),
      element("p", {}, ...marked(excerpt)),
    );
    return element("li", {}, card);
  }

  const input = element("input", { type: "search", placeholder: "术语、函数名、式（3.5）、练习 3.3", "aria-label": "搜索全书" });
  const close = element("button", { type: "button" }, "关闭");
  const form = element("form", { role: "search" }, input, close);
  const status = element("p", { role: "status" });
  const results = element("ol", {});
  const dialog = element("dialog", { class: "search-dialog", "aria-label": "搜索" }, form, status, results);
  const button = element("button", { id: "search-button", class: "icon-button", title: "搜索（S）", "aria-label": "搜索" });
  button.innerHTML = `<span class="fa-svg"><svg viewBox="0 0 16 16"><path d="M9.7 9.7a4.5 4.5 0 1 1 .01-.01L15 15"
    fill="none" stroke="currentColor" stroke-width="2" stroke-linecap="round"/></svg></span>`;
  document.querySelector(".left-buttons")?.append(button);
  document.body.append(dialog);

  /** @type {Entry[] | undefined} */
  let index;
  let isLoading = false;
  let attempts = 0;

  function show() {
    if (!index) return;
    const query = Query.read(input.value, index);
    const found = query.search(index);
    const shown = found.filter((entry, i) => i < MAX_RESULTS || entry.kind === "code");
    results.replaceChildren(...shown.map((entry) => result(entry, query)));
    dialog.scrollTop = 0;
    const rest = found.length > shown.length ? `，显示前 ${shown.length} 处` : "";
    if (query.patterns.length === 0) status.textContent = "几个词之间用空格隔开。";
    else if (found.length === 0) status.textContent = "没有找到。换一个短一些的词试试。";
    else status.textContent = `按“${query.text}”找到 ${found.length} 处${rest}。`;
  }

  function open() {
    dialog.showModal();
    input.select();
    if (index || isLoading) return;
    isLoading = true;
    status.textContent = "正在加载索引……";
    // 地址不同，浏览器才不会去等停住的那一次。
    const script = element("script", { src: new URL(`generated/search-index.js?${attempts++}`, root).href });
    const timer = setTimeout(giveUp, PATIENCE);
    function giveUp() {
      clearTimeout(timer);
      isLoading = false;
      if (!index) status.textContent = "索引还没有加载成功。请关闭搜索，再打开一次。";
    }
    script.addEventListener("error", giveUp);
    document.head.append(script);
  }

  document.addEventListener("search-index", (event) => {
    index = /** @type {CustomEvent<Entry[]>} */ (event).detail;
    show();
  });
  button.addEventListener("click", open);
  input.addEventListener("input", show);
  close.addEventListener("click", () => dialog.close());
  results.addEventListener("click", (event) => {
    if (event.target instanceof Element && event.target.closest("a")) dialog.close();
  });
  dialog.addEventListener("click", (event) => {
    if (event.target === dialog) dialog.close();
  });
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    results.querySelector("a")?.click();
  });
  dialog.addEventListener("keydown", (event) => {
    // 否则 mdBook 会把左右键当成翻页。
    event.stopPropagation();
    if (event.isComposing) return;
    if (event.key === "Escape") dialog.close();
    if (event.key !== "ArrowDown" && event.key !== "ArrowUp") return;
    event.preventDefault();
    const stops = [input, ...results.querySelectorAll("a")];
    const current = stops.findIndex((stop) => stop === document.activeElement);
    stops[current + (event.key === "ArrowDown" ? 1 : -1)]?.focus();
  });
  document.addEventListener("keydown", (event) => {
    const isInControl = event.target instanceof Element && event.target.closest("input, textarea, select");
    if (isInControl || event.ctrlKey || event.metaKey || event.altKey || !["s", "S", "/"].includes(event.key)) return;
    event.preventDefault();
    open();
  });
})();
