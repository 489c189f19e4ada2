// Starts the WebAssembly, and says what to do if it cannot start or if it crashes.
// It is inlined in the page, so that it runs even when no other file can be loaded.
/* global wasm_bindgen */

/**
 * @param {string} advice
 * @param {unknown} [detail]
 */
function showFault(advice, detail) {
  const message = document.createElement("p");
  message.className = "alert";
  message.setAttribute("role", "alert");
  message.textContent = advice;
  const reload = document.createElement("button");
  reload.textContent = "Reload";
  reload.addEventListener("click", () => location.reload());
  const restart = document.createElement("button");
  restart.textContent = "Start a new round";
  restart.addEventListener("click", () => {
    location.hash = "#/play";
    location.reload();
  });
  const cause = document.createElement("p");
  cause.className = "quiet";
  cause.textContent = String(detail ?? "");
  const fault = document.createElement("main");
  fault.className = "fault stack";
  fault.append(message, cause, reload, restart);
  document.body.replaceChildren(fault);
}

/** @param {string} detail Sent by the app's panic hook. */
function reportCrash(detail) {
  showFault("Something went wrong, and the app has stopped. Reload the page to go on. Your saved progress is safe.", detail);
}

/**
 * Compiles while it downloads, unless the host sends the wrong type.
 * @param {string} address
 */
async function compile(address) {
  const response = await fetch(address);
  if (!response.ok) throw new Error(`The .wasm file gave HTTP status ${response.status}.`);
  const canStream = response.headers.get("content-type") === "application/wasm";
  return canStream ? WebAssembly.compileStreaming(response) : WebAssembly.compile(await response.arrayBuffer());
}

async function start() {
  if (typeof WebAssembly !== "object") {
    showFault("This app needs WebAssembly, which this browser lacks or has switched off. Switch it on, or use a recent Firefox, Chrome, Edge or Safari.");
    return;
  }
  const wasm = /** @type {HTMLLinkElement} */ (document.getElementById("wasm")).href;
  if (wasm.startsWith("file:")) {
    showFault("This page cannot run when opened from a disk. Put its folder on a web server, or open the single file impossible-chessboard.html instead.");
    return;
  }
  try {
    await wasm_bindgen({ module_or_path: await compile(wasm) });
  } catch (error) {
    showFault("The app could not be loaded. Check the connection and reload. If this is your site, make sure that all its files were copied, the .wasm file too.", error);
    return;
  }
  // Copying the site for offline use can wait until the board is playable.
  if (wasm.startsWith("http")) setTimeout(() => navigator.serviceWorker?.register("sw.js").catch(() => {}), 300);
}

Object.assign(window, { reportCrash });
if (!/^(#\/?(play(\/flipper)?\/?)?(\?.*)?)?$/.test(location.hash)) document.querySelector(".play")?.remove();
start();
