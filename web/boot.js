// Starts the WebAssembly, fetches its parts, and says what to do if it cannot start or if it crashes.
// It is inlined in the page, so that it runs even when no other file can be loaded.
/* global wasm_bindgen */
{
  const PATIENCE_MS = 15_000;
  const WASM_MAGIC = "0,97,115,109";
  /** The last line of each file of words, from scripts/lib/finish-page. */
  const END_OF_WORDS = "# end of words";
  /** In the page of every release, from index.html. */
  const MARK = "impossible-chessboard-release";
  /** Which part a link needs, as in src/app/parts.rs. It only lets the first page's part be fetched sooner. */
  const PART_LINKS = {
    teach: /^#\/(teach|homework|print|learn\/teachers)\b/,
    learn: /^#\/(learn|how)\b/,
    explore: /^#\/explore\b/,
    train: /^#\/(train|play\/two|play\/trick\/amaze)\b/,
  };

  class Missing extends Error {}

  const root = document.documentElement;
  /** The link of a page that can be read without the app, if this is one. */
  const articleLink = location.hash.startsWith("#/") ? undefined : root.dataset.route;

  /** One for each language, from the build. It holds the earliest messages, and names the file with them all. */
  const catalogues = new Map([...document.querySelectorAll("template")].map((template) => [template.lang, template]));

  const chosenLanguage = () => {
    try {
      return localStorage.getItem("impossible-chessboard:language");
    } catch {
      return null;
    }
  };
  const linkedLanguage = /(?:[?&;]|%3f|%26)lang(?:=|%3d)([a-z]+)/i.exec(location.hash)?.[1];
  // An article is read in the language that it is written in, and so is what follows it unless another was chosen.
  const pageLanguage = root.dataset.route && root.lang;
  const wanted = [linkedLanguage, articleLink && pageLanguage, chosenLanguage(), pageLanguage, ...navigator.languages].map((tag) => tag?.toLowerCase().split("-")[0]);
  let language = wanted.find((code) => code && catalogues.has(code)) ?? "en";

  /**
   * @param {string} tag
   * @param {string} id Of a message.
   */
  const saying = (tag, id) => {
    const textContent = catalogues.get(language)?.content.querySelector(`[data-id=${id}]`)?.textContent;
    return Object.assign(document.createElement(tag), { textContent });
  };

  /** @param {string} code */
  const useLanguage = (code) => {
    language = root.lang = code;
  };

  /**
   * @param {string} id
   * @param {string} [fragment] Where to go, if not to the same page.
   */
  const reloadButton = (id, fragment) => {
    const button = saying("button", id);
    button.addEventListener("click", () => {
      if (fragment) location.hash = fragment;
      location.reload();
    });
    return button;
  };

  /**
   * @param {string} id
   * @param {unknown} [detail]
   * @param {HTMLElement[]} [moreButtons]
   */
  const showFault = (id, detail = "", moreButtons = []) => {
    const advice = saying("p", id);
    advice.setAttribute("role", "alert");
    const keepsArticle = articleLink && root.classList.contains("starting");
    const fault = Object.assign(document.createElement(keepsArticle ? "aside" : "main"), { className: "stopped" });
    const cause = Object.assign(document.createElement("pre"), { textContent: String(detail) });
    fault.append(advice, reloadButton("boot-reload"), ...moreButtons, cause);
    document.querySelector(".stopped")?.remove();
    if (keepsArticle) document.body.append(fault);
    else document.body.replaceChildren(fault);
  };

  /** Returns what takes the line away again. */
  const showLoading = () => {
    const line = Object.assign(document.createElement("div"), { className: articleLink ? "loading at-foot" : "loading" });
    line.setAttribute("role", "status");
    line.append(saying("p", "boot-loading"));
    (document.querySelector("#app .welcome .board") ?? document.body).append(line);
    const timer = setTimeout(() => line.replaceChildren(saying("p", "boot-slow"), reloadButton("boot-reload")), PATIENCE_MS);
    return () => {
      clearTimeout(timer);
      line.remove();
    };
  };

  /** @param {string} id Of a link that the build writes. */
  const linked = (id) => document.getElementById(id)?.getAttribute("href") ?? "";

  /**
   * @param {URL} address
   * @param {RequestInit} [options]
   */
  const download = async (address, options) => {
    const response = await fetch(address, options);
    if (!response.ok) throw new Missing(`HTTP ${response.status}: ${address}`);
    return response;
  };

  /** @type {Map<string, string>} */
  const loadedWords = new Map();

  /**
   * All the Fluent of a language. The app asks for it when it starts, and when the language is changed.
   * @param {string} code
   * @param {string | URL} [base]
   */
  const loadWords = async (code, base = location.href) => {
    const source = catalogues.get(code)?.dataset.source;
    if (!source) throw new Missing(code);
    // The host is asked each time, so that a bad copy in the browser's cache does not outlast the host's.
    const words = loadedWords.get(code) ?? (await (await download(new URL(source, base), { cache: "no-cache" })).text());
    // A host may answer with a page, with nothing, or with half of the file.
    if (!words.trimEnd().endsWith(END_OF_WORDS)) throw new Missing(source);
    loadedWords.set(code, words);
    return words;
  };

  /**
   * Compiles while it downloads, unless the host sends the wrong type.
   * @param {URL} address
   * @param {RequestInit} [options]
   */
  const compile = async (address, options) => {
    const response = await download(address, options);
    if (response.headers.get("content-type") === "application/wasm") return WebAssembly.compileStreaming(response);
    const bytes = await response.arrayBuffer();
    if (new Uint8Array(bytes.slice(0, 4)).join() !== WASM_MAGIC) throw new Missing(address.href);
    return WebAssembly.compile(bytes);
  };

  /**
   * Does each job once, unless it fails.
   * @template T
   * @param {(key: string, isRetry: boolean) => Promise<T>} job
   */
  const oncePerKey = (job) => {
    /** @type {Map<string, Promise<T> | null>} */
    const results = new Map();
    return (/** @type {string} */ key) => {
      const result = results.get(key) ?? job(key, results.has(key));
      results.set(key, result);
      result.catch(() => results.set(key, null));
      return result;
    };
  };

  /** The files that scripts/lib/split cut out, each with the parts that need it. A whole build has none. */
  const partFiles = [...document.querySelectorAll("meta[name=part]")].map((tag) => ({
    parts: tag.getAttribute("content")?.split(" ") ?? [],
    source: tag.getAttribute("data-source") ?? "",
  }));
  const partNames = [...new Set(partFiles.flatMap(({ parts }) => parts))];

  /**
   * @param {string} part
   * @param {string | URL} [base]
   */
  const addressesOf = (part, base = location.href) =>
    partFiles.filter(({ parts }) => parts.includes(part)).map(({ source }) => new URL(source, base).href);

  // A second try passes over the browser's cache, which may hold the bad copy.
  const compileFile = oncePerKey((address, isRetry) => compile(new URL(address), isRetry ? { cache: "reload" } : {}));

  /** @type {Promise<WebAssembly.Exports>} Those of the first part, once it has been started. */
  let appExports;

  /** A file adds its functions to the first part's table, and its data to the first part's memory. */
  const linkFile = oncePerKey(async (address) => WebAssembly.instantiate(await compileFile(address), { __wasm_split: await appExports }));

  /** @param {string} part */
  const loadPart = (part) => Promise.all(addressesOf(part).map(linkFile));

  /** Whether the site has been updated since this page came, so that this page's parts are gone. */
  const isOutdated = async () => {
    const page = await (await download(new URL(location.href), { cache: "no-cache" })).text();
    return page.includes(MARK) && !page.includes(linked("wasm"));
  };

  /**
   * What wasm_split_helpers imports to load a part. It gives the place in its table of a function to call back.
   * @param {string} part
   */
  const partLoader = (part) => async (/** @type {number} */ callback, /** @type {number} */ context) => {
    const hasLoaded = await loadPart(part).then(() => true, () => false);
    if (!hasLoaded && (await isOutdated().catch(() => false))) return location.reload();
    /** @type {WebAssembly.Table} */ ((await appExports).__indirect_function_table).get(callback)(context, hasLoaded);
  };
  const partLoaders = Object.fromEntries(partNames.map((part) => [`__wasm_split_load_${part}`, partLoader(part)]));

  /**
   * The app says so itself if a part is lacking, but an article is better left as it is.
   * @param {string | URL} base
   */
  const compileFirstPart = (base) => {
    const [part = ""] = Object.entries(PART_LINKS).find(([, links]) => links.test(articleLink ?? location.hash)) ?? [];
    const compiled = addressesOf(part, base).map(compileFile);
    return articleLink && Promise.all(compiled);
  };

  /**
   * English stands in for a language that cannot be fetched.
   * @param {string | URL} base
   */
  const loadFirstWords = (base) =>
    loadWords(language, base).catch(async (error) => {
      if (language === "en") throw error;
      await loadWords("en", base);
      useLanguage("en");
    });

  /** @param {string | URL} base */
  const loadFrom = async (base) =>
    (await Promise.all([compile(new URL(linked("wasm"), base)), loadFirstWords(base), compileFirstPart(base)]))[0];

  /** A host may serve the folder /club/ as /club, from where every relative address misses. */
  const findAndLoad = async () => {
    try {
      return await loadFrom(location.href);
    } catch (error) {
      if (!(error instanceof Missing) || /(\/|\.html?)$/.test(location.pathname)) throw error;
      const folder = new URL(location.href);
      folder.pathname += "/";
      const compiled = await loadFrom(folder);
      history.replaceState(null, "", folder);
      return compiled;
    }
  };

  /** Runs the script that wasm-bindgen writes. */
  const loadGlue = () =>
    new Promise((resolve, reject) => {
      const script = Object.assign(document.createElement("script"), { src: linked("glue") });
      script.onload = script.onerror = () => (typeof wasm_bindgen === "function" ? resolve(undefined) : reject(new Missing(script.src)));
      document.head.append(script);
    });

  /** @type {Promise<string>} The directive that stopped a script or a download, if one ever does. */
  const violation = new Promise((resolve) => {
    document.addEventListener("securitypolicyviolation", ({ disposition, effectiveDirective, blockedURI }) => {
      const isOurs = /^(wasm-eval|eval|data)$/.test(blockedURI) || blockedURI.startsWith(location.origin);
      if (disposition === "enforce" && isOurs && /^(script|connect|default)-src/.test(effectiveDirective)) resolve(effectiveDirective);
    });
  });

  /** @param {unknown} error */
  const causeOf = (error) => {
    if (error instanceof Missing) return "boot-missing";
    if (error instanceof WebAssembly.CompileError) return "boot-old-browser";
    if (error instanceof WebAssembly.RuntimeError) return "boot-crash";
    return window.origin === "null" ? "boot-frame" : "boot-connection";
  };

  /** Shows that the still page takes no presses. Settles when the app has drawn over it. */
  const holdStillPage = async () => {
    const app = document.getElementById("app") ?? document.body;
    root.classList.add("starting");
    app.querySelectorAll("button, input, select").forEach((control) => control.setAttribute("disabled", ""));
    app.querySelectorAll("[role=grid]").forEach((grid) => grid.setAttribute("aria-disabled", "true"));
    await new Promise((resolve) => new MutationObserver(resolve).observe(app, { childList: true }));
    root.classList.remove("starting");
  };

  const start = async () => {
    const drawn = holdStillPage();
    if (typeof WebAssembly !== "object") return showFault("boot-no-wasm");
    if (new URL(linked("wasm"), location.href).protocol === "file:") return showFault("boot-disk");
    const hideLoading = showLoading();
    try {
      const compiled = await findAndLoad();
      await loadGlue();
      appExports = wasm_bindgen({ module_or_path: compiled });
      await appExports;
      await drawn;
    } catch (error) {
      showFault(causeOf(error), error);
      // A policy is reported after the error that it causes.
      violation.then((directive) => showFault("boot-policy", directive));
    }
    hideLoading();
  };

  /** One at a time, so that a part that is asked for meanwhile has most of the connection. */
  const loadOtherParts = async () => {
    if (root.classList.contains("starting")) return;
    for (const part of partNames) await loadPart(part).catch(() => {});
  };

  const keepOffline = async () => {
    if (linked("wasm").startsWith("data:")) return;
    navigator.serviceWorker.controller?.postMessage("review");
    await navigator.serviceWorker.register("sw.js");
  };

  /** Settles when a newer release takes over the offline copy. */
  const updated = new Promise((resolve) => {
    let hasCopy = navigator.serviceWorker.controller !== null;
    navigator.serviceWorker.addEventListener("controllerchange", () => (hasCopy ? resolve(undefined) : (hasCopy = true)));
  });
  let isReloadWanted = false;
  // Where service workers are forbidden there is no offline copy to be out of date.
  updated.catch(() => {});

  /** @param {boolean} isWanted True while the link names a page that this release lacks, and a newer one may have. */
  const reloadOnUpdate = (isWanted) => {
    isReloadWanted = isWanted;
    if (!isWanted) return;
    const update = async () => (await navigator.serviceWorker.getRegistration())?.update();
    const reload = () => isReloadWanted && location.reload();
    // The newer release may have taken over before this page began to listen.
    update().then(isOutdated).then((isOld) => isOld && reload()).catch(() => {});
    updated.then(reload).catch(() => {});
  };

  /** @param {string} detail Sent by the app's panic hook. */
  const reportCrash = (detail) => showFault("boot-crash", detail, [reloadButton("boot-restart", "#/play")]);

  Object.assign(window, { reportCrash, loadWords, reloadOnUpdate, partLoaders });
  useLanguage(language);
  document.getElementById("blocked")?.remove();
  // The page has the English welcome, and each other language's template has its own.
  const welcome = catalogues.get(language)?.content.querySelector("[data-welcome]");
  if (welcome) document.getElementById("app")?.replaceChildren(...welcome.children);
  if (location.hash && !articleLink) document.querySelector("#app main")?.remove();
  // The rest can wait until the first page works, and many hosts and frames allow no offline copy.
  start().then(() => setTimeout(() => loadOtherParts().then(keepOffline).catch(() => {}), 300));
}
