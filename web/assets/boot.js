// Unpacks the module and starts the page.

async function boot() {
  const letters = atob(document.getElementById("module").textContent);
  const packed = new Uint8Array(letters.length);
  for (let index = 0; index < letters.length; index++) packed[index] = letters.charCodeAt(index);
  const unpacked = new Response(packed).body.pipeThrough(new DecompressionStream("gzip"));
  host.module = await WebAssembly.compile(await new Response(unpacked).arrayBuffer());
  await wasm_bindgen({ module_or_path: host.module });
}

boot().then(
  () => wasm_bindgen.start(),
  (error) =>
    host.fail(
      "oddsbox cannot start here",
      "It needs WebAssembly, as in Chrome 111, Firefox 121, Safari 16.4 or later. " +
        "Update this browser, or try another.",
      String(error),
    ),
);
