// The WebSocket, which comes back by itself.
/** @import { Update } from "./types" */

import { say, sayOffline, toast } from "./dom.js";
import { t } from "./text.js";

const VERSION = 2;
const QUIET_MILLISECONDS = 8000;
/** After these refusals, connecting again would get the same answer. */
export const FINAL_CAUSES = ["version", "sign_in", "replaced"];

export class Connection {
  /** @type {WebSocket | null} */
  #socket = null;
  #isOnline = false;
  #delay = 200;
  #timer = 0;

  /**
   * @param {() => object} hello
   * @param {(update: Update) => void} receive
   */
  constructor(hello, receive) {
    this.hello = hello;
    this.receive = receive;
    this.open();
  }

  /** Connects afresh, as whoever `hello` now says. */
  open() {
    this.#close();
    const socket = new WebSocket(new URL("ws", location.href).href.replace(/^http/, "ws"));
    this.#socket = socket;
    socket.onopen = () =>
      socket.send(
        JSON.stringify({ type: "hello", version: VERSION, choices: true, ...this.hello() }),
      );
    socket.onclose = () => this.#retry();
    socket.onmessage = (event) => {
      /** @type {Update} */
      const update = JSON.parse(event.data);
      this.#listen();
      if (update.type === "welcome") {
        [this.#isOnline, this.#delay] = [true, 200];
        say("offline", "");
      } else if (update.type === "refused" && FINAL_CAUSES.includes(update.cause)) {
        this.#close();
      }
      this.receive(update);
    };
    this.#listen();
  }

  /** @param {object} request */
  send(request, isKept = false) {
    if (this.#isOnline) this.#socket?.send(JSON.stringify(request));
    else if (!isKept) toast(t("server-no_connection"));
  }

  /** A dead connection looks open, so silence is met with a ping, and more silence with a new one. */
  #listen() {
    this.#after(QUIET_MILLISECONDS, () => {
      this.send({ type: "ping" }, true);
      this.#after(QUIET_MILLISECONDS, () => this.#retry());
    });
  }

  #retry() {
    this.#close();
    sayOffline();
    this.#after(this.#delay * (0.5 + Math.random()), () => this.open());
    this.#delay = Math.min(3000, 2 * this.#delay);
  }

  /** @type {(milliseconds: number, action: () => void) => void} */
  #after(milliseconds, action) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(action, milliseconds);
  }

  #close() {
    clearTimeout(this.#timer);
    this.#isOnline = false;
    if (this.#socket)
      Object.assign(this.#socket, { onopen: null, onclose: null, onmessage: null }).close();
  }
}
