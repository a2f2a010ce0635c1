// Long lists, which the host sends only while their panel is open.
import { address, edition, request } from "./link.js";
import { redraw } from "./screen.js";

/**
 * @typedef {{log: Wire.ServerLine[], secrets: Wire.SecretView[], roster: Wire.RosterEntry[],
 *   handouts: Wire.ServerListed[], library: Wire.EncounterCatalogEntry[]}} Lists
 */

/** @type {Partial<Lists>} */
let kept = {};
let keptFor = "";
let fetching = false;

export function forgetLists() {
  kept = {};
  keptFor = "";
}

/**
 * Gives what is known of the list, and has the page drawn anew when a newer one has come.
 * @template {keyof Lists} Name
 * @param {Name} name
 * @returns {Lists[Name] | undefined}
 */
export function list(name) {
  if (!fetching && keptFor !== name + edition) {
    fetching = true;
    keptFor = name + edition;
    request(address("/list/" + name)).then(({ status, body }) => {
      fetching = false;
      if (status === 200) kept[name] = body;
      redraw();
    });
  }
  return kept[name];
}
