// Runs before the page's modules, in syntax that any browser reads. It tells a browser that is too
// old so, and loads the page again if one of its files did not arrive.
(function () {
  /** Here and not in the catalogue, since they are said when nothing else has loaded. @type {Record<string, { old: string, incomplete: string }>} */
  var NOTES = {
    en: {
      old: "This browser is too old for inarow. Use Chrome 105, Safari 16 or Firefox 121, or a later one.",
      incomplete: "Part of the page did not arrive. Trying again…",
    },
    es: {
      old: "Este navegador es demasiado antiguo para inarow. Usa Chrome 105, Safari 16, Firefox 121 o uno posterior.",
      incomplete: "Parte de la página no ha llegado. Reintentando…",
    },
    de: {
      old: "Dieser Browser ist zu alt für inarow. Nimm Chrome 105, Safari 16, Firefox 121 oder einen neueren.",
      incomplete: "Ein Teil der Seite ist nicht angekommen. Neuer Versuch…",
    },
    fr: {
      old: "Ce navigateur est trop ancien pour inarow. Utilisez Chrome 105, Safari 16, Firefox 121 ou un plus récent.",
      incomplete: "Une partie de la page n'est pas arrivée. Nouvel essai…",
    },
    ru: {
      old: "Этот браузер слишком стар для inarow. Нужен Chrome 105, Safari 16, Firefox 121 или новее.",
      incomplete: "Часть страницы не загрузилась. Пробуем снова…",
    },
    zh: {
      old: "此浏览器版本太旧，无法运行 inarow。请使用 Chrome 105、Safari 16、Firefox 121 或更新的版本。",
      incomplete: "页面未能完整加载，正在重试…",
    },
    fa: {
      old: "این مرورگر برای inarow قدیمی است. از Chrome 105، Safari 16، Firefox 121 یا جدیدتر استفاده کنید.",
      incomplete: "بخشی از صفحه نرسید. تلاش دوباره…",
    },
  };

  /** In the address's language, or the browser's. @param {"old" | "incomplete"} which */
  function tell(which) {
    var asked = /[?&]language=([a-z]+)/.exec(location.search);
    var code = asked ? asked[1] : navigator.language.split("-")[0];
    if (!NOTES[code]) code = "en";
    var show = function () {
      var note = document.createElement("p");
      note.lang = code;
      note.dir = "auto";
      note.textContent = NOTES[code][which];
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
    tell("old");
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

  function tryAgain() {
    tell("incomplete");
    setTimeout(reloadWhenReachable, 2000);
  }

  addEventListener("incomplete", tryAgain);
  addEventListener(
    "error",
    function (event) {
      var file = event.target;
      if (
        file instanceof HTMLScriptElement ||
        (file instanceof HTMLLinkElement && file.rel === "stylesheet")
      )
        tryAgain();
    },
    true,
  );
})();
