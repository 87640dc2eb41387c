export { ground, mount } from "../shared/numbers.js";
