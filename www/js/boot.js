// Starts the page, or says why it cannot start.

const loading = /** @type {HTMLElement} */ (document.getElementById("loading"));
try {
  const { start } = await import("./main.js");
  await start();
  loading.remove();
} catch (error) {
  loading.setAttribute("role", "alert");
  loading.textContent = `Pegboard could not start: ${error instanceof Error ? error.message : error}`;
}

export {};
