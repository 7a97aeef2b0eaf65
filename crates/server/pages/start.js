// Runs before the page's modules, in syntax that any browser reads. It tells a browser that is too
// old so, and loads the page again if one of its files did not arrive.
(function () {
  /** @param {string} text */
  function tell(text) {
    var show = function () {
      var note = document.createElement("p");
      note.textContent = text;
      document.body.textContent = "";
      document.body.appendChild(note);
    };
    if (document.readyState === "loading") addEventListener("DOMContentLoaded", show);
    else show();
  }

  var isRecent =
    "HTMLDialogElement" in window &&
    "timeout" in AbortSignal &&
    "ariaLabel" in Element.prototype &&
    CSS.supports("container-type", "inline-size") &&
    CSS.supports("selector(:has(a))");
  if (!isRecent) {
    tell(
      "This browser is too old for inarow. Use Chrome 105, Safari 16 or Firefox 121, or a later one.",
    );
    return;
  }

  function reloadWhenReachable() {
    fetch("api/server")
      .then(function (response) {
        if (!response.ok) throw new Error("the server is away");
        location.reload();
      })
      .catch(function () {
        setTimeout(reloadWhenReachable, 2000);
      });
  }

  addEventListener(
    "error",
    function (event) {
      var file = event.target;
      if (
        file instanceof HTMLScriptElement ||
        (file instanceof HTMLLinkElement && file.rel === "stylesheet")
      ) {
        tell("Part of the page did not arrive. Trying again…");
        setTimeout(reloadWhenReachable, 2000);
      }
    },
    true,
  );
})();
