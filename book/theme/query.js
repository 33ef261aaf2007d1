// 读懂读者输入的词，给索引里的条目排出先后。中文没有空格，所以直接找子串。

/**
 * 索引里的一条，由 builder/src/search.rs 生成。
 * @typedef {object} Entry
 * @property {"section" | "equation" | "exercise" | "code"} kind 后三种只能凭名字找到
 * @property {string} url 从网站的根算起；书里没有提到的代码，这里是空的
 * @property {string} trail 这一页在目录里的位置
 * @property {string} heading
 * @property {string[][]} names 在这里定义的术语、函数、公式、练习或者章，每个都列出它的各种叫法
 * @property {string} text
 */

/* exported Query */
class Query {
  /** 词中间可有可无的符号：龙格-库塔，Runge–Kutta，第 3 章。 */
  static JOINER = "[-\\s–—·'’]";

  /** 英式和美式的拼法。 */
  static SPELLINGS = [
    ["colour", "color"],
    ["neighbour", "neighbor"],
    ["behaviour", "behavior"],
    ["centre", "center"],
    ["metre", "meter"],
    ["elling", "eling"],
    ["isation", "ization"],
    ["ise", "ize"],
  ];

  /** 问句里不是要找的那些词。 */
  static FILLERS = new RegExp(
    "什么[是叫]|[是为]?什么|怎么[办样]?|怎样|如何|为何|请问|意思|定义|公式|原理|计算|实现|解决|区别|" +
      "\\b(?:what|why|how|is|are|do|does|to|an?|the|my|i|work|formula)\\b|[？?，,。]",
    "gi",
  );

  /** @type {WeakMap<Entry, string[]>} */
  static #keys = new WeakMap();

  /** @param {string} typed */
  constructor(typed) {
    const text = typed
      .replace(/[０-９Ａ-Ｚａ-ｚ．＿]|：：/g, (letters) => letters.normalize("NFKC"))
      .replace(/第\s*([一二三四五六七八九十]+|\d+)\s*章/g, (_, number) => `第${Query.#arabic(number)}章`)
      .replace(/^\s*(?:ch|chapter)\s*0?(\d+)\s*$/i, "第$1章")
      .replace(/^\s*(?:公?式)?\s*[(（]?((?:\d+|[A-Z])\.\d+[a-z]?)[)）]?\s*$/i, "$1")
      .replace(/^\s*(?:(?:代码)?练习题?|习题|exercise)\s*(\d+\.\d+|\d\d[a-z]).*/i, "练习 $1")
      .trim();
    // world.step(dt)、step03_impulse::World::step 都是在找 World::step。
    const path = text.replace(/`/g, "").match(/^\.?([a-z_]\w*(?:(?:::|\.)[a-z_]\w*)*)(?:[(（].*)?$/i)?.[1];
    this.path = path?.split(/::|\./) ?? [];
    this.isCode = path !== undefined && /[_(（.`]|::|^[A-Z][a-z]/.test(text);
    /** 去掉了括号之类的说法。 */
    this.text = path ?? text;
    this.patterns = (this.text.match(/\S+/g) ?? []).map(Query.pattern);
  }

  /**
   * 读者输入的多半是一个词，也可能是一句话。先照原样找，再拆成词找，最后只找其中的术语。
   * @param {string} typed
   * @param {Entry[]} index
   */
  static read(typed, index) {
    const literal = new Query(typed);
    if (literal.#isNameIn(index)) return literal;
    const words = Query.#split(literal.text, index);
    const [all, terms] = [words, words.filter(({ isTerm }) => isTerm)].map(
      (words) => new Query(words.map(({ word }) => word).join(" ")),
    );
    if (all.#isNameIn(index)) return all;
    return [literal, all, terms].find((query) => query.search(index).length > 0) ?? literal;
  }

  /**
   * 先认出书里的术语和短标题，剩下的去掉虚词，交给浏览器分词。
   * @param {string} text
   * @param {Entry[]} index
   */
  static #split(text, index) {
    const names = index.flatMap(({ names, heading }) => (heading.length > 4 ? names : [...names, heading])).flat();
    // “韦尔莱积分”“显式欧拉法”常常只说前半截。
    const stems = names.filter((name) => /^\p{sc=Han}+$/u.test(name)).flatMap((name) => [name, name.replace(/积分$|法$/, "")]);
    const terms = stems.filter((stem) => stem.length > 1).sort((a, b) => b.length - a.length);
    // 较旧的 Firefox 不会分词。
    const segmenter = Intl.Segmenter && new Intl.Segmenter("zh", { granularity: "word" });
    const words = text.split(new RegExp(`(第\\d+章|${terms.join("|")})`)).flatMap((part, i) => {
      const rest = part.replace(Query.FILLERS, " ");
      if (i % 2 && rest.trim()) return [{ word: part, isTerm: true }];
      const pieces = rest.split(/(\p{sc=Han}+)|\s/u).filter(Boolean);
      const words = pieces.flatMap((piece) =>
        segmenter && /\p{sc=Han}/u.test(piece) ? [...segmenter.segment(piece)].map(({ segment }) => segment) : [piece],
      );
      return words.map((word) => ({ word, isTerm: false }));
    });
    // 单个的字多半是“的”“会”“吗”，除非别的什么也没有。
    const longer = words.filter(({ word }) => word.length > 1);
    return longer.length > 0 ? longer : words;
  }

  /** @param {string} number 不超过九十九 */
  static #arabic(number) {
    if (/\d/.test(number)) return Number(number);
    const [tens, ones] = number.includes("十") ? number.split("十") : ["零", number];
    const digit = (/** @type {string} */ numeral) => "零一二三四五六七八九".indexOf(numeral);
    return 10 * digit(tens || "一") + digit(ones || "零");
  }

  /**
   * 比较名字时用的写法。
   * @param {string} name
   */
  static key(name) {
    return Query.SPELLINGS.reduce((key, [british, american]) => key.replaceAll(british, american), Query.#bare(name));
  }

  /** @param {string} name */
  static #bare(name) {
    return name.toLowerCase().replace(new RegExp(Query.JOINER, "g"), "");
  }

  /** @param {string} word */
  static pattern(word) {
    // 开头的横线是选项的一部分，如 --csv。
    const dashes = word.match(/^-*/)?.[0] ?? "";
    const key = Query.key(word);
    const inBritish = Query.SPELLINGS.reduce((key, [british, american]) => key.replaceAll(american, british), key);
    const spellings = [...new Set([Query.#bare(word), key, inBritish])].map((spelling) => {
      const literals = [...(dashes + spelling || word)].map((letter) => letter.replace(/[\\^$.*+?()[\]{}|]/, "\\$&"));
      return literals.join(`${Query.JOINER}?`);
    });
    return new RegExp(spellings.join("|"), "giu");
  }

  /**
   * 先是定义它的地方，再是提到它的地方；两者之内，正文都排在附录前面。
   * @param {Entry[]} index
   */
  search(index) {
    if (this.patterns.length === 0) return [];
    const name = this.#nameIn(index);
    const found = index.flatMap((entry) => {
      const [isNamed, score] = [Query.#keysOf(entry).includes(name), this.#score(entry)];
      if (!isNamed && score === 0) return [];
      const isExpectedKind = isNamed && (entry.kind === "code") === this.isCode;
      const isDefinition = isNamed && entry.names.flat().some((defined) => Query.key(defined) === name);
      const isAppendix = entry.url.startsWith("appendix/");
      const isLesson = /^ch\d/.test(entry.url);
      // 逐项比较；全都一样，就按书里的顺序。
      const merits = [isExpectedKind, isNamed, !isAppendix, isNamed && isLesson, isDefinition, score];
      return [{ entry, merits: merits.map(Number) }];
    });
    found.sort((a, b) => b.merits.map((merit, i) => merit - a.merits[i]).find(Boolean) ?? 0);
    const entries = found.map(({ entry }) => entry);
    const firstAt = new Map(entries.map((entry) => /** @type {const} */ ([entry.url, entry])).reverse());
    return entries.filter((entry) => entry.kind !== "section" || firstAt.get(entry.url) === entry);
  }

  /**
   * 要找的名字。路径里认不出的前缀都去掉：ball.kinetic_energy 里的 ball 可能只是变量名。
   * @param {Entry[]} index
   */
  #nameIn(index) {
    const tails = this.path.map((_, start) => Query.key(this.path.slice(start).join("::")));
    const isKnown = (/** @type {string} */ tail) => index.some((entry) => Query.#keysOf(entry).includes(tail));
    // lib.rs 是文件名。
    return (this.path.at(-1) !== "rs" && tails.find(isKnown)) || Query.key(this.text);
  }

  /** @param {Entry[]} index */
  #isNameIn(index) {
    const name = this.#nameIn(index);
    return index.some((entry) => Query.#keysOf(entry).includes(name));
  }

  /** @param {Entry} entry */
  static #keysOf(entry) {
    const keys = Query.#keys.get(entry) ?? [entry.heading, ...entry.names.flat()].map(Query.key);
    Query.#keys.set(entry, keys);
    return keys;
  }

  /**
   * 标题最重要，词占标题的比例越大越好；其次是术语，再次是正文里的次数。缺了哪个词就是 0。
   * @param {Entry} entry
   */
  #score({ kind, heading, names, text, trail }) {
    if (kind !== "section") return 0;
    const scores = this.patterns.map((pattern) => {
      const inHeading = heading.match(pattern)?.[0].length ?? 0;
      const count = text.match(pattern)?.length ?? 0;
      const inNames = names.flat().some((name) => name.match(pattern));
      return (inHeading && 20 + (10 * inHeading) / heading.length) + (inNames ? 12 : 0) + (10 * count) / (count + 3);
    });
    // “第 3 章 质心”里的章号只出现在目录里。
    const inTrail = this.patterns.map((pattern) => (trail.match(pattern) ? 3 : 0));
    const hasAll = scores.some(Boolean) && scores.every((score, i) => score + inTrail[i] > 0);
    return hasAll ? [...scores, ...inTrail].reduce((a, b) => a + b) : 0;
  }
}
