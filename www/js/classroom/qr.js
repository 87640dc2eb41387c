// A link as a QR code, which fills the screen at a click.

import { encode } from "../../lib/uqr.js";
import { button, element, svgElement } from "../base/dom.js";
import { grouped } from "../base/figures.js";

/** What the largest code holds, with the least error correction. */
const MOST_BYTES = 2953;
/** The standard asks for a white border this many modules wide. */
const QUIET_ZONE = 4;

/**
 * The code, or else the reason why there is none.
 * @param {string} address In ASCII, as `URL` writes it.
 */
export function qrCode(address) {
  if (address.length > MOST_BYTES) {
    const [length, most] = [address.length, MOST_BYTES].map(grouped);
    const reason = `This link is too long for a QR code: it has ${length} characters, and a code holds ${most}.`;
    return element("p", { class: "callout" }, reason);
  }
  // A screen does not get dirty, so larger modules help more than error correction would.
  const { size, data } = encode(address, { ecc: "L", boostEcc: true, border: QUIET_ZONE });
  const modules = data.flatMap((row, y) =>
    row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : "")),
  );
  const picture = svgElement(
    "svg",
    { viewBox: `0 0 ${size} ${size}`, "shape-rendering": "crispEdges", "aria-hidden": "true" },
    svgElement("rect", { width: size, height: size, fill: "#fff" }),
    svgElement("path", { d: modules.join(""), fill: "#000" }),
  );
  const onclick = () => {
    made.ariaPressed = `${made.ariaPressed !== "true"}`;
    made.closest("dialog")?.classList.toggle("large-qr", made.ariaPressed === "true");
  };
  const made = button(picture, onclick, { class: "qr", "aria-pressed": "false" });
  made.append("QR code: press to change its size");
  return made;
}
