// Runs before everything else, in syntax that any browser reads, so that a start that cannot
// work still says why.

(function () {
  var PATIENCE_MS = 30000;
  var cause = "";
  var retry = true;

  function show() {
    var failure = document.getElementById("failure");
    var words = document.getElementById("failure-text");
    var button = document.getElementById("retry");
    if (!cause || !failure || !words || !button) return;
    words.textContent = failure.getAttribute("data-" + cause);
    failure.hidden = false;
    button.hidden = !retry;
    button.addEventListener("click", refetchAndReload);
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
    cause = "old";
    retry = false;
    document.documentElement.setAttribute("data-unsupported", "");
  }

  window.addEventListener(
    "error",
    function (event) {
      if (
        needsNewer ||
        document.documentElement.hasAttribute("data-started") ||
        !(event.target instanceof Element) ||
        !event.target.hasAttribute("integrity")
      )
        return;
      cause = "damaged";
      show();
    },
    true
  );
  document.addEventListener("DOMContentLoaded", show);

  // Another app now answers at this address.
  if (navigator.serviceWorker) {
    navigator.serviceWorker.addEventListener("message", function (event) {
      if (event.data !== "make way") return;
      event.stopImmediatePropagation();
      location.reload();
    });
  }

  setTimeout(function () {
    if (cause || document.documentElement.hasAttribute("data-started")) return;
    window.stop();
    cause = "stalled";
    show();
  }, PATIENCE_MS);
})();
