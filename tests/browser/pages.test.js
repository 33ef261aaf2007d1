// 每一页，在 390 px 宽的手机上。

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { Demo } from "./demo.js";
import { findFlaws } from "./flaws.js";
import { frames, LAPTOP, openSite, pages, PHONE, until } from "./site.js";

const site = await openSite();
after(site.close);
const phone = await site.newTab(PHONE);

for (const name of [...pages(), "print.html"]) {
  test(`${name} 没有毛病，也没有提前加载演示`, async () => {
    await phone.visit(name);
    assert.deepEqual([...(await phone.page.evaluate(findFlaws)), ...phone.problems], []);
    assert.deepEqual(phone.requested.filter((file) => /^demos\/|\.wasm/.test(file)), []);
  });
}

test("笔记本电脑上，100 列的代码不用横着滚动", async () => {
  const { page, visit } = await site.newTab(LAPTOP);
  await visit("ch03/derivation.html");
  const overflow = await page.locator(".listing code").first().evaluate((code) => {
    code.textContent = "x".repeat(100);
    return code.scrollWidth - code.clientWidth;
  });
  assert.equal(overflow, 0);
});

test("页面怎么跳，菜单栏都在顶上", async () => {
  await phone.visit("ch03/derivation.html");
  for (const top of [3000, 2950, 2800, 500, 4000]) {
    await phone.page.evaluate((top) => scrollTo(0, top), top);
    await frames(phone.page, 2);
    assert.equal((await phone.page.locator("#mdbook-menu-bar").boundingBox())?.y, 0);
  }
});

for (const [what, selector, least] of /** @type {const} */ ([
  ["注释", ".hljs-comment", 4.5],
  ["菜单栏的图标", "#search-button", 3],
  ["翻页的图标", ".mobile-nav-chapters", 3],
])) {
  test(`每种配色下，${what}和底色的对比度都达到 WCAG 的 ${least}`, async () => {
    await phone.visit("ch03/derivation.html");
    for (const theme of ["light", "rust", "coal", "navy", "ayu"]) {
      await phone.page.locator(`#mdbook-theme-${theme}`).dispatchEvent("click");
      // 换配色时，颜色是渐变过去的，样式表也可能还没到。
      await until(`${theme} 的${what}看得清`, () => phone.page.locator(selector).first().evaluate((element, least) => {
        const ground = element.closest("code, .mobile-nav-chapters") ?? document.documentElement;
        const [text, back] = [getComputedStyle(element).color, getComputedStyle(ground).backgroundColor].map((colour) => {
          const pen = /** @type {OffscreenCanvasRenderingContext2D} */ (new OffscreenCanvas(1, 1).getContext("2d"));
          pen.fillStyle = colour;
          pen.fillRect(0, 0, 1, 1);
          const [r, g, b, a] = [...pen.getImageData(0, 0, 1, 1).data].map((value) => ((value / 255 + 0.055) / 1.055) ** 2.4);
          return a > 0.99 ? 0.2126 * r + 0.7152 * g + 0.0722 * b + 0.05 : NaN;
        });
        return document.getAnimations().length === 0 && Math.max(text / back, back / text) >= least;
      }, least));
    }
  });
}

test("演示的上沿藏在菜单栏后面时，下面的读数不变", async () => {
  const tab = await site.newTab(LAPTOP);
  const demo = await (await Demo.find(tab, "--scene contact")).start();
  await demo.press("单步");
  /** @param {number} top */
  async function readingsAt(top) {
    await demo.canvas.evaluate((canvas, top) => scrollBy(0, Math.round(canvas.getBoundingClientRect().top - top)), top);
    await frames(tab.page, 3);
    const { x, y } = await demo.point(0.02, 1);
    return tab.page.screenshot({ clip: { x: Math.round(x), y: Math.round(y) - 70, width: 300, height: 60 } });
  }
  assert((await readingsAt(100)).equals(await readingsAt(-50)));
});

test("演示的脚本没有来，画面下面就有说明；来了就没有", async () => {
  const { page, visit } = await site.newTab(LAPTOP);
  const note = () => page.locator(".stand-in").first().evaluate((picture) => getComputedStyle(picture, "::after").content);
  await page.route("**/theme/demo*.js", (route) => route.abort(), { times: 1 });
  await visit("introduction.html");
  assert.match(await note(), /请刷新/);
  await visit("introduction.html");
  assert.equal(await note(), "none");
});

test("故意弄坏的页面，每种毛病都查得出来", async () => {
  const { page, problems, visit } = await site.newTab(PHONE);
  await visit("setup.html");
  await page.locator("main").evaluate((main) => {
    main.innerHTML = `<details><p>\\frac{a}{b}</p></details> <p>**冲量：**它</p> <p>{{#demo}}</p>
      <pre><code> </code></pre> <table style="width: 4em"><tr><td>一列只有三四个字宽</td></tr></table>
      <pre><code class="language-sh" style="white-space: pre">${"cargo ".repeat(20)}</code></pre>
      <div style="width: 500px">宽</div> <img src="gone.png"> <img src="/outside.png">`;
  });
  const kinds = (await page.evaluate(findFlaws)).map((flaw) => flaw.split("：")[0]);
  assert.deepEqual(kinds, ["没有排版的 TeX", "多余的星号", "没有展开的指令", "空的代码清单", "看不全的命令", "太窄的一列", "横向溢出"]);
  for (const kind of ["控制台", "找不到", "请求了书以外的地址"]) {
    await until(kind, async () => problems.some((problem) => problem.startsWith(kind)));
  }
});
