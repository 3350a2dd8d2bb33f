// Runs before everything else, in syntax that any browser reads, so that a start that cannot
// work still says why.

(function () {
  var PATIENCE_MS = 30000;
  var text = "";
  var retry = true;

  function show() {
    var failure = document.getElementById("failure");
    var words = document.getElementById("failure-text");
    var button = document.getElementById("retry");
    if (!text || !failure || !words || !button) return;
    words.textContent = text;
    failure.hidden = false;
    button.hidden = !retry;
    button.onclick = refetchAndReload;
  }

  // A wrong file may be in the browser's own cache, where a plain reload would find it again.
  function refetchAndReload() {
    var links = document.querySelectorAll("link[integrity]");
    var fetches = Array.prototype.map.call(links, function (link) {
      return fetch(link.href, { cache: "reload", signal: AbortSignal.timeout(5000) });
    });
    Promise.allSettled(fetches).then(function () {
      location.reload();
    });
  }

  // These arrived in Firefox 115, Safari 16.4 and Chrome 111.
  var recent =
    "toSorted" in Array.prototype &&
    "OffscreenCanvas" in window &&
    CSS.supports("color", "oklab(0 0 0)");
  var needsNewer = !recent || !("WebAssembly" in window);
  if (needsNewer) {
    text =
      "This browser is too old for Code Breaker, or has WebAssembly turned off. " +
      "It needs Chrome 112, Firefox 115, Safari 16.4 or newer.";
    retry = false;
    document.documentElement.setAttribute("data-unsupported", "");
  }

  window.addEventListener(
    "error",
    function (event) {
      if (
        needsNewer ||
        !(event.target instanceof Element) ||
        !event.target.hasAttribute("integrity")
      )
        return;
      text = "Code Breaker could not start: one of its files is missing or damaged.";
      show();
    },
    true
  );
  document.addEventListener("DOMContentLoaded", show);

  setTimeout(function () {
    if (text || document.documentElement.hasAttribute("data-started")) return;
    window.stop();
    text = "Code Breaker could not start: loading has stalled; check your connection.";
    show();
  }, PATIENCE_MS);
})();
