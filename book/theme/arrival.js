// 读者来到一页时该看到哪里：从搜索来的，标出他找的词；后退回来的，回到他离开的地方。
/* global Query */
(() => {
  "use strict";

  const main = document.querySelector("main");
  if (!main) return;
  const blocks = [...main.children];
  const answers = [...main.querySelectorAll("details")];
  const loaded = new Promise((resolve) => addEventListener("load", resolve));
  let holding = new AbortController();

  /**
   * 从 `heading` 到下一个标题之间的文字，不含公式和图。
   * @param {Element} heading
   */
  function textUnder(heading) {
    const walker = document.createTreeWalker(document.querySelector("main") ?? heading, NodeFilter.SHOW_TEXT);
    walker.currentNode = heading;
    const texts = [];
    for (let text = walker.nextNode(); text; text = walker.nextNode()) {
      if ((text.parentElement?.closest("h1, h2, h3, h4, h5, h6") ?? heading) !== heading) break;
      if (!text.parentElement?.closest(".katex, .stand-in")) texts.push(/** @type {Text} */ (text));
    }
    return texts;
  }

  /**
   * @param {Text} text
   * @param {RegExp} pattern
   */
  function markIn(text, pattern) {
    // 从后往前，前面的位置才不会变。
    const marks = [...text.data.matchAll(pattern)].reverse().map(({ 0: word, index }) => {
      const [range, mark] = [new Range(), document.createElement("mark")];
      range.setStart(text, index);
      range.setEnd(text, index + word.length);
      range.surroundContents(mark);
      return mark;
    });
    return marks.reverse();
  }

  /**
   * @param {Element} heading
   * @param {string} words
   * @param {boolean} isCode
   */
  function mark(heading, words, isCode) {
    const texts = textUnder(heading);
    const asPhrase = isCode ? new RegExp(`\\b${words.replace(/\W/g, "")}\\b`, "g") : Query.pattern(words);
    const asWords = new RegExp(new Query(words).patterns.map(({ source }) => source).join("|"), "giu");
    const pattern = texts.some((text) => text.data.match(asPhrase)) || isCode ? asPhrase : asWords;
    const marks = texts.flatMap((text) => markIn(text, pattern));
    // 最好是停在定义上。
    const definition = isCode ? ".hljs-title" : "strong";
    const best = marks.find((mark) => mark.closest(definition)?.textContent === mark.textContent) ?? marks[0];
    if (!best) return;
    best.closest("details")?.setAttribute("open", "");
    hold(() => {
      heading.scrollIntoView();
      if (best.getBoundingClientRect().bottom > 0.8 * innerHeight) best.scrollIntoView({ block: "center" });
    });
  }

  /**
   * 字体到了，页面还会变长。所以每变一次都再滚动一回，直到它排定，或者读者自己动了手。
   * @param {() => void} scroll
   */
  function hold(scroll) {
    holding.abort();
    holding = new AbortController();
    const { signal } = holding;
    const again = () => signal.aborted || scroll();
    const observer = new ResizeObserver(again);
    blocks.forEach((block) => observer.observe(block));
    signal.onabort = () => observer.disconnect();
    loaded.then(() => document.fonts.ready).then(() => requestAnimationFrame(() => {
      again();
      observer.disconnect();
    }));
  }

  /** 历史记录里这一条的名字。同一个地址可以来过好几回，页内的链接也各占一条。 */
  function nameEntry() {
    if (!history.state) history.replaceState(`place-${Math.random()}`, "");
    return /** @type {string} */ (history.state);
  }

  // 浏览器记的是像素，可是离开时开着的演示回来就关上了，像素对不上。所以改记屏幕上的第一段。
  function remember() {
    const places = blocks.map((block) => block.getBoundingClientRect());
    const starting = places.findIndex(({ top, height }) => height > 0 && top >= 0 && top < innerHeight);
    const block = starting >= 0 ? starting : places.findIndex(({ bottom }) => bottom > 0);
    const open = answers.map((answer) => answer.open);
    sessionStorage.setItem(nameEntry(), JSON.stringify({ block, top: places[block]?.top, open }));
  }

  /** 来过就回到原处，否则去地址里的锚点。 */
  function arrive() {
    const { block, top, open = [] } = JSON.parse(sessionStorage.getItem(nameEntry()) ?? "{}");
    const anchor = document.getElementById(decodeURIComponent(location.hash.slice(1)));
    if (blocks[block]) {
      answers.forEach((answer, i) => answer.toggleAttribute("open", open[i] === true));
      hold(() => scrollBy(0, blocks[block].getBoundingClientRect().top - top));
    } else if (anchor) {
      hold(() => anchor.scrollIntoView());
    }
    return anchor;
  }

  for (const type of ["wheel", "pointerdown", "keydown"]) {
    addEventListener(type, () => holding.abort(), { capture: true, passive: true });
  }
  for (const type of ["scroll", "click", "pagehide"]) addEventListener(type, remember, { capture: true });
  addEventListener("popstate", arrive);

  const heading = arrive();
  history.scrollRestoration = "manual";
  const request = new URLSearchParams(location.search);
  const words = (request.get("code") ?? request.get("words"))?.trim();
  if (words && heading) {
    history.replaceState(history.state, "", location.pathname + location.hash);
    mark(heading, words, request.has("code"));
  }
})();
