export { ground, mount } from "../evolution/numbers.js";
