// Pages with much on them that outlasts a reload. Names are in Greek or Hebrew, as layout.js needs.
/** @import { Report } from "../pages/types" */

import { address, inOrder, organise, player, press, see } from "./stage.js";

/** A knockout, since its pairings follow from the order of entry. No clock or absence decides a game. */
export async function busyCompetition() {
  const settings = {
    name: "Κύπελλο",
    variant: "three-in-a-row",
    format: "knockout",
    clock: "120+30",
    away_minutes: 120,
    public: true,
  };
  const { id, page: desk, order } = await organise(settings);
  const link = await desk.locator("#sign-up .address").innerText();
  const enter = async (/** @type {string} */ name) => {
    const page = await player(name, link);
    await see(page, "You are entered");
    return page;
  };
  await order({ do: "add", names: ["Ζωή", "Ζωή"] });
  const newcomer = await enter("Σοφία");
  await order({ do: "add", names: ["Φοίβος"] });
  const rivals = [await enter("Αλέξανδρος"), await enter("דוד בן־ישי")];
  await order({ do: "add", names: ["Ήρα", "Θάλεια"] });
  await order({ do: "configure", settings: { ...settings, approve: true, field: "people" } });
  await order({ do: "announce", text: "שלום לכולם!" });
  await order({ do: "start", round: 1 });
  const [playing, opponent] = await inOrder(rivals[0], rivals[1]);
  await press(opponent, "Offer a draw");
  await see(playing, "offers a draw");
  await opponent.close();

  /** @type {Report} */
  const { pairings } = await (await fetch(`${address}/api/competitions/${id}`)).json();
  const absent = pairings.find(({ first }) => first.name === "Φοίβος");
  for (const score of ["1-0", "1/2-1/2"])
    await order({ do: "result", round: 1, board: absent?.board, game: 1, score });
  await order({ do: "withdraw", name: "Ήρα" });
  await order({ do: "rename", name: "Ζωή", to: "Ζωίτσα" });
  return { id, desk, link, newcomer, playing, corrected: absent?.games[0].id };
}

/** A player with a past game and a code to give away and another whose sign-up waits. @param {string} link */
export async function busyLobby(link) {
  const [idle, other] = [await player("Νίκος"), await player("Ελένη")];
  const waiting = await player("Πέτρος", link);
  await see(waiting, "waiting for the organiser's approval");
  const challenge = () =>
    other.locator("#players li", { hasText: "Νίκος" }).getByRole("button").click();
  await challenge();
  await press(idle, "Accept");
  await inOrder(idle, other);
  await press(other, "Call off the game");
  for (const page of [idle, other]) await press(page, "Leave the board");
  await press(idle, "Get a game code for a friend");
  await see(idle, "Give your friend this code");
  return { idle, waiting, challenge };
}
