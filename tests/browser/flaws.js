// 从一个打开的页面上看得出的毛病。

/** 在页面里运行。先展开答案再找。 */
export async function findFlaws() {
  const main = document.querySelector("main");
  if (!main) return ["没有正文"];
  main.querySelectorAll("details").forEach((answer) => answer.setAttribute("open", ""));
  main.getBoundingClientRect();
  await document.fonts.ready;

  const flaws = [];
  const walker = document.createTreeWalker(main, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    const { parentElement, textContent } = walker.currentNode;
    const text = textContent ?? "";
    if (parentElement?.closest("code, annotation")) continue;
    if (/\$|\\[a-zA-Z]+|[_^]\{/.test(text)) flaws.push(`没有排版的 TeX：${text}`);
    if (text.includes("**")) flaws.push(`多余的星号：${text}`);
    if (text.includes("{{#")) flaws.push(`没有展开的指令：${text}`);
    if (text.includes("跳过了这一页")) flaws.push("构建时用了 --only");
  }
  for (const [parts, count] of Object.entries({ "msub, msup, mfrac, mover, munder": 2, "msubsup, munderover": 3 })) {
    for (const part of main.querySelectorAll(parts)) {
      if (part.childElementCount !== count) flaws.push(`残缺的 MathML：${part.outerHTML}`);
    }
  }
  for (const listing of main.querySelectorAll("pre")) {
    if (!listing.querySelector("code")?.textContent?.trim()) flaws.push("空的代码清单");
  }
  for (const command of main.querySelectorAll("code.language-sh")) {
    if (command.scrollWidth > command.clientWidth + 1) flaws.push(`看不全的命令：${command.textContent}`);
  }
  for (const cell of main.querySelectorAll("td")) {
    const { fontSize, paddingLeft } = getComputedStyle(cell);
    const letters = (cell.clientWidth - 2 * parseFloat(paddingLeft)) / parseFloat(fontSize);
    const text = cell.textContent ?? "";
    if (letters < 7.5 && /\p{sc=Han}{8}/u.test(text)) flaws.push(`太窄的一列：${text}`);
  }
  // 清单、表和长公式可以在自己的框里滚动，整个页面不行。
  for (let box = main.parentElement; box; box = box.parentElement) {
    if (box.scrollWidth > box.clientWidth + 1) {
      flaws.push(`横向溢出：${box.localName} 宽 ${box.clientWidth}，内容宽 ${box.scrollWidth}`);
      break;
    }
  }
  return flaws;
}
