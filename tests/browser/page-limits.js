/** The limits that only the page meets, by their names in the manual. */
export const LIMITS = {
  "Size of a formula": 8 << 20,
  "Characters of a formula that can be edited": 300_000,
  "Bytes of a lesson": 20_000,
  "Steps of a lesson": 50,
  "Characters in a lesson's or a step's title": 100,
  "Characters of a link": 32_000,
  "Characters in a QR code": 2953,
  "Undo steps for each puzzle": 500,
  "Characters of undo steps kept over a reload": 100_000,
  "Characters in one entry of browser storage": 1_000_000,
  "Trials kept over a reload": 10_000,
};
