// 搜索把读者带到讲它的地方。要找的词取自术语表、源代码和页面，所以新写的章节也在其中。

import assert from "node:assert/strict";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { after, test } from "node:test";
import { LAPTOP, openSite, pages, SITE, source, until } from "./site.js";

/** @typedef {{ page: string, id: string, heading: string, excerpt: string }} Result */
/** @typedef {[string, (results: Result[]) => boolean]} Case 要搜的词，和怎样才算找到 */

const STEPS = path.join(SITE, "../../steps");

const site = await openSite();
after(site.close);
const { page, problems, visit } = await site.newTab(LAPTOP);

/** @param {string} words */
async function type(words) {
  await visit("setup.html");
  await page.getByRole("button", { name: "搜索" }).click();
  await page.getByRole("searchbox").fill(words);
  await page.getByRole("status").getByText("找到").waitFor();
}

/**
 * 逐个输入，返回每一次的结果。
 * @param {string[]} queries
 * @returns {Promise<Result[][]>}
 */
async function search(queries) {
  assert(queries.length > 0);
  await type("圆");
  return page.getByRole("searchbox").evaluate((/** @type {HTMLInputElement} */ input, queries) => {
    const root = new URL(".", location.href).pathname;
    return queries.map((query) => {
      input.value = query;
      input.dispatchEvent(new Event("input"));
      return [...document.querySelectorAll("dialog li > *")].map((link) => {
        const { pathname = "", hash = "" } = /** @type {HTMLAnchorElement} */ (link);
        const [heading, excerpt] = ["strong", "p"].map((part) => link.querySelector(part)?.textContent ?? "");
        return { page: pathname.slice(root.length), id: decodeURIComponent(hash.slice(1)), heading, excerpt };
      });
    });
  }, queries);
}

/**
 * @param {Case[]} cases
 * @param {string} advice
 */
async function expectAll(cases, advice) {
  const found = await search(cases.map(([query]) => query));
  const misses = cases.flatMap(([query, isRight], i) => {
    const best = found[i].slice(0, 3).map(({ page, id }) => `${page}#${id}`);
    return found[i].length > 0 && isRight(found[i]) ? [] : [`“${query}”找到的是［${best.join("，")}］`];
  });
  assert(misses.length === 0, `${advice}\n${misses.join("\n")}`);
}

/** @param {string} name */
const isAppendix = (name) => name.startsWith("appendix/");

test("术语表里的每个术语、别名和英文，都先找到引入它的那一页", async (t) => {
  await visit("appendix/glossary.html");
  const rows = await page.locator("table").last().locator("tbody tr").evaluateAll((rows) =>
    rows.map((row) => ({
      names: [...row.children].slice(0, 2).flatMap((cell) => cell.textContent?.match(/[^（、）]+/g) ?? []),
      homes: [...row.querySelectorAll("a")].map((link) => link.getAttribute("href")?.replace("../", "") ?? ""),
    })),
  );
  const names = [...new Set(rows.flatMap((row) => row.names))];
  t.diagnostic(`${rows.length} 个术语，${names.length} 种说法`);
  await expectAll(
    names.map((name) => {
      const all = rows.filter((row) => row.names.includes(name)).flatMap((row) => row.homes);
      const homes = all.every(isAppendix) ? all : all.filter((home) => !isAppendix(home));
      // 以它为标题的小节可以排在定义前面。
      const isHome = (/** @type {Result} */ result) => homes.includes(result.page);
      return [name, (results) => isHome(results.find((one) => isHome(one) || !one.heading.endsWith(name)) ?? results[0])];
    }),
    "术语请写成 **术语**（English，也叫别名、别名），放在讲它的那一节里。",
  );
});

test("常见的别名和写法", async () => {
  const chapters = {
    ch01: ["位矢"],
    ch03: ["impulse", "位置修正", "反弹系数", "apply_impulse()", "apply_impulse（a, b）", "第三章 质心", "ＩＭＰＵＬＳＥ"],
    ch04: ["Verlet", "泰勒", "Runge-Kutta", "runge kutta", "龙格库塔", "RK4", "收尾速度", "force::gravity"],
    ch05: ["broadphase", "AABB"],
    ch07: ["叉乘"],
    ch09: ["耳切法"],
    ch10: ["jitter", "gauss-seidel", "world.body_mut(handle)", "step10_stacking::World::contacts"],
    "appendix/math": ["点乘"],
  };
  await expectAll(
    Object.entries(chapters).flatMap(([chapter, queries]) =>
      queries.map((query) => /** @type {Case} */ ([query, ([first]) => first.page.startsWith(chapter)])),
    ),
    "别名请写在定义的括号里：**点积**（dot product，也叫数量积、点乘）。",
  );
});

test("正文排在附录前面；书里没有的词，什么也找不到", async () => {
  const [impulse, verlet, ...nothing] = await search(["impulse", "Verlet", "量子色动力学", "(((", "[\\", "  "]);
  for (const results of [impulse, verlet]) {
    const order = results.map((result) => isAppendix(result.page));
    assert.deepEqual(order, order.toSorted());
  }
  assert(verlet.some((result) => isAppendix(result.page)));
  assert.deepEqual([...nothing.flat(), ...problems], []);
});

/** 各步公开的函数、类型和常量；场景是内部的，不算。 */
function publicItems() {
  const files = readdirSync(STEPS, { recursive: true, encoding: "utf8" }).map((name) => name.replaceAll("\\", "/"));
  return files
    .filter((file) => /^\d\d[^/]*\/src\/(?!scenes).*\.rs$/.test(file))
    .flatMap((file) => {
      const code = readFileSync(path.join(STEPS, file), "utf8");
      return [...code.matchAll(/^( *)pub (?:const )?(fn|struct|enum|trait|type|const|static) (\w+).*/gm)].map((found) => {
        const [line, indent, kind, name] = found;
        const owner = indent && [...code.slice(0, found.index).matchAll(/^impl(?:<.*?>)? (\w+)/gm)].at(-1)?.[1];
        const fullName = owner ? `${owner}::${name}` : name;
        return { file, chapter: `ch${file.slice(0, 2)}/`, line: line.trim(), kind, name, fullName };
      });
    });
}

/** 书里每个代码清单的文件、内容和所在的小节。 */
async function listings() {
  await visit("setup.html");
  const lessons = pages().filter((name) => name.startsWith("ch"));
  return page.evaluate((lessons) => lessons.flatMap(([page, html]) => {
    let id = "";
    const parts = new DOMParser().parseFromString(html, "text/html").querySelectorAll("main :is(h1, h2, h3, h4, .listing)");
    return [...parts].flatMap((part) => {
      id = part.id || id;
      return part.id ? [] : [{ page, id, text: part.textContent ?? "" }];
    });
  }), lessons.map((name) => [name, source(name)]));
}

/** @param {{ chapter: string }} item */
const hasChapter = ({ chapter }) => existsSync(path.join(SITE, chapter, "index.html"));

test("每一步都有一章可去", () => {
  const missing = new Set(publicItems().filter((item) => !hasChapter(item)).map((item) => item.chapter));
  assert(missing.size === 0, `请写好 book/src 里的 ${[...missing].join("、")}，并列入 SUMMARY.md`);
});

test("每个公开的函数和类型都找得到：书里印了它，就是那一节；否则是那一章，或者不带链接", async (t) => {
  const [items, printed] = [publicItems().filter(hasChapter), await listings()];
  t.diagnostic(`${items.length} 个函数、类型和常量`);
  await expectAll(
    items.flatMap(({ file, chapter, line, kind, name, fullName }) => {
      const homes = printed.filter(({ page, text }) => page.startsWith(chapter) && text.includes(file) && text.includes(line));
      // 同一个文件里，几个类型的 `pub fn new(` 可以一模一样。
      const isAmbiguous = items.filter((other) => other.file === file && other.line === line).length > 1;
      const isHome = (/** @type {Result} */ { page, id, heading, excerpt }) =>
        heading === fullName && excerpt.includes(file) && (page.startsWith(chapter) || page === "") &&
        (homes.length === 0 || isAmbiguous || homes.some((home) => home.page === page && home.id === id));
      // 排在它前面的，只能是别处的同名者，或者同名的术语。
      const namesakes = items.filter((other) => other.name.toLowerCase() === name.toLowerCase()).length;
      const queries = new Set([name, fullName, kind === "fn" ? `${name}()` : name]);
      return [...queries].map((query) => {
        const leading = namesakes + (query === name ? 3 : 0);
        return /** @type {Case} */ ([query, (results) => results.slice(0, leading).some(isHome)]);
      });
    }),
    "代码要经过 cargo fmt，书要重新构建。索引见 book/builder/src/search/api.rs。",
  );
});

test("公开的名字带着链接，那一节里就真有它", async () => {
  const names = [...new Set(publicItems().map((item) => item.name))];
  const found = await search(names.map((name) => `${name}()`));
  const sections = await page.evaluate((pages) => pages.flatMap(([page, html]) => {
    const main = new DOMParser().parseFromString(html, "text/html").querySelector("main");
    main?.querySelectorAll(".katex, .stand-in").forEach((picture) => picture.remove());
    main?.querySelectorAll(":is(h1, h2, h3, h4)[id]").forEach((heading) => heading.before(`§§${page}#${heading.id}§`));
    main?.querySelectorAll("code").forEach((code) => code.replaceWith(` ${code.textContent} `));
    return (main?.textContent ?? "").split("§§").map((section) => /** @type {[string, string]} */ (section.split("§")));
  }), pages().filter((name) => name.startsWith("ch")).map((name) => [name, source(name)]));
  const texts = new Map(sections);
  const links = names.flatMap((name, i) =>
    found[i]
      .filter(({ page, heading, excerpt }) => page && excerpt.startsWith("pub ") && heading.split("::").at(-1) === name)
      .map(({ page, id }) => [name, `${page}#${id}`]),
  );
  assert(links.length > 100);
  assert.deepEqual(links.filter(([name, url]) => !new RegExp(`\\b${name}\\b`).test(texts.get(url) ?? "")), []);
});

test("每道练习", async () => {
  /** @type {Case[]} */
  const cases = pages().flatMap((name) =>
    [...source(name).matchAll(/<strong>(\d+\.\d+|\d\d[a-z])(?:<\/strong>|\u3000.*?<\/strong>) ★/g)].flatMap(([, number]) =>
      [`练习 ${number}`, `习题${number}`].map((query) => /** @type {Case} */ ([
        query,
        ([first]) => first.page === name && source(name).includes(`id="${first.id}"></span><strong>${number}`),
      ])),
    ),
  );
  assert(cases.some(([query]) => query === "练习 3.3") && cases.some(([query]) => query === "练习 03a"));
  await expectAll(cases, "练习的开头请写成 **3.3** ★。");
});

test("换一种拼法，或者写成问句，找到的都一样", async () => {
  const pairs = [
    ["tunneling", "tunnelling"],
    ["graph coloring", "graph colouring"],
    ["centre of mass", "center of mass"],
    ["normalisation", "normalization"],
    ["什么是冲量", "冲量"],
    ["冲量公式", "冲量"],
    ["什么是力？", "力"],
    ["泰勒公式是什么意思", "泰勒公式"],
    ["转动惯量怎么算", "转动惯量"],
    ["为什么会抖动？", "抖动"],
    ["动量和动能的区别", "动量 动能"],
    ["韦尔莱和欧拉的区别", "韦尔莱 欧拉"],
    ["练习3.3的答案", "练习 3.3"],
    ["第三章的练习", "第3章 练习"],
    ["What is impulse?", "impulse"],
  ];
  const found = await search(pairs.flat());
  pairs.forEach(([query], i) => {
    assert(found[2 * i].length > 0, query);
    assert.deepEqual(found[2 * i], found[2 * i + 1], query);
  });
});

test("换了词，结果从头显示", async () => {
  await type("冲量");
  const dialog = page.getByRole("dialog");
  assert((await dialog.evaluate((dialog) => (dialog.scrollTo(0, 900), dialog.scrollTop))) > 0);
  await page.keyboard.type(" 速度");
  assert.equal(await dialog.evaluate((dialog) => dialog.scrollTop), 0);
});

test("每一章，每个带编号的公式", async () => {
  const numerals = ["", ..."一二三四五六七八九"];
  /** @type {Case[]} */
  const cases = [];
  for (const name of pages()) {
    const chapter = Number(name.match(/^ch(\d+)\/index/)?.[1]);
    const inChinese = (chapter >= 10 ? "十" : "") + numerals[chapter % 10];
    for (const query of chapter ? [`第${inChinese}章`, `第 ${chapter} 章`, `第${chapter}章`] : []) {
      cases.push([query, ([first]) => first.page === name]);
    }
    for (const [, tag] of source(name).matchAll(/class="equation-number">\((.*?)\)/g)) {
      for (const query of [`(${tag})`, `式（${tag}）`]) {
        cases.push([query, ([first]) => first.page === name && first.id === `eq-${tag.replace(".", "-")}`]);
      }
    }
  }
  await expectAll(cases, "每一章要是 SUMMARY.md 里的一个顶层条目；公式的编号写成 \\tag{章.序号}。");
});

for (const [query, marked] of [
  ["恢复系数", "strong mark"],
  ["龙格库塔", "strong mark"],
  ["叉乘", "strong mark"],
  ["apply_impulse()", ".hljs-title mark"],
  ["World::step", ".hljs-title mark"],
  ["什么是恢复系数", "strong mark"],
  ["tunneling", "mark"],
  ["(3.5)", ".equation:target"],
  ["练习 3.3", ":target + strong"],
]) {
  test(`点开“${query}”的第一条结果，它标在屏幕上`, async () => {
    await type(query);
    await page.keyboard.press("Enter");
    await page.waitForURL("**/ch*/**");
    const isInView = (/** @type {Element} */ match) => {
      const { top, bottom } = match.getBoundingClientRect();
      return top > 0 && bottom < innerHeight;
    };
    await until("标出的词进入屏幕", () => page.locator(`main ${marked}`).first().evaluate(isInView));
    assert.deepEqual(problems, []);
  });
}

test("索引迟迟不来，就说明怎样重试", async (t) => {
  const tab = await site.newTab(LAPTOP);
  t.after(() => tab.page.close());
  await tab.page.clock.install();
  await tab.visit("setup.html");
  await tab.stallNext("search-index");
  await Promise.all([tab.page.waitForRequest(/search-index/), tab.page.keyboard.press("s")]);
  await tab.page.clock.fastForward("01:00");
  await tab.page.getByText("再打开一次").waitFor();
  await tab.page.getByRole("button", { name: "关闭" }).click();
  await tab.page.getByRole("button", { name: "搜索" }).click();
  await tab.page.getByText("用空格隔开").waitFor();
});
